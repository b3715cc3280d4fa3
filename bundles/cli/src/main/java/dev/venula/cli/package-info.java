/** The command line: a thin front on the services. Results go to stdout, all else to stderr. */
@NullMarked
package dev.venula.cli;

import org.jspecify.annotations.NullMarked;
