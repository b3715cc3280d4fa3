package dev.venula.registry;

import java.time.Duration;

/**
 * The registry's bounded waits.
 *
 * @param leases how long a leaving plug-in waits for its leases to close
 * @param update how long a look-up waits for a plug-in that has left to come back
 * @param startUp how long after a plug-in's arrival a look-up waits for others to follow, since
 *     bundles start in any order
 * @param call how long a call may take before it is taken to hang
 */
record Patience(Duration leases, Duration update, Duration startUp, Duration call) {}
