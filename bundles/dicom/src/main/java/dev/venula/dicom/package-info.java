/** DICOM files in, and DICOM Segmentations out. No message here quotes a patient's attributes. */
@NullMarked
package dev.venula.dicom;

import org.jspecify.annotations.NullMarked;
