/** Scores of predictions against labels. A score that is undefined, such as 0 ÷ 0, is NaN. */
@Export
@Version("1.0.0")
@NullMarked
package dev.venula.api.metric;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
