/** Contracts that a plug-in's JUnit test extends, and the fixtures that they rest on. */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.testkit;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
