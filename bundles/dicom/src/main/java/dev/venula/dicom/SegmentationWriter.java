package dev.venula.dicom;

import dev.venula.api.VenulaException;
import dev.venula.api.image.DicomWriter;
import dev.venula.api.image.Mask;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.osgi.service.component.annotations.Component;

/** Writes vessels as a binary Segmentation of one frame (PS3.3 A.51). */
@Component
public final class SegmentationWriter implements DicomWriter {
  private static final String SEGMENTATION_STORAGE = "1.2.840.10008.5.1.4.1.1.66.4";
  private static final String VENULA = "Venula";

  /** The attributes that must be present, even if empty, and that tie a result to its patient. */
  private static final List<Tag> INHERITED =
      List.of(
          Tag.PATIENT_NAME,
          Tag.PATIENT_ID,
          Tag.PATIENT_BIRTH_DATE,
          Tag.PATIENT_SEX,
          Tag.PATIENT_ORIENTATION,
          Tag.STUDY_INSTANCE,
          Tag.STUDY_ID,
          Tag.ACCESSION_NUMBER,
          Tag.REFERRING_PHYSICIAN);

  private static final List<Tag> INHERITED_IF_PRESENT =
      List.of(Tag.CHARACTER_SET, Tag.ISSUER_OF_PATIENT_ID);
  private static final List<Tag> IDENTITY =
      List.of(Tag.SOP_CLASS, Tag.SOP_INSTANCE, Tag.SERIES_INSTANCE, Tag.STUDY_INSTANCE);

  @Override
  public boolean recognises(byte[] file) {
    return Parser.recognises(file);
  }

  @Override
  public byte[] segmentation(byte[] source, Mask vessels, String model) {
    if (!recognises(source)) {
      throw new VenulaException("a DICOM Segmentation needs a DICOM file as its source");
    }
    Attributes image = Parser.image(source);
    if (image.width() != vessels.width() || image.height() != vessels.height()) {
      throw new VenulaException("the mask and its DICOM source differ in size");
    }
    if (IDENTITY.stream().map(image::text).anyMatch(String::isEmpty)) {
      throw new VenulaException("the DICOM file lacks the UIDs that a Segmentation must refer to");
    }
    byte[] bits = packed(vessels);
    // The same result gets the same UIDs, so an archive that is sent it twice keeps one copy.
    String result = image.text(Tag.SOP_INSTANCE) + model + UUID.nameUUIDFromBytes(bits);
    String instance = uid("instance " + result);

    DataSet data =
        new DataSet().text(Tag.SOP_CLASS, SEGMENTATION_STORAGE).text(Tag.SOP_INSTANCE, instance);
    inherit(data, image);
    describeSeries(data, uid("series " + result));
    describeSegment(data, model);
    describeFrame(data, image, uid("dimensions " + result));
    describePixels(data, image).bytes(Tag.PIXEL_DATA, bits);
    return file(data, instance);
  }

  private static void inherit(DataSet data, Attributes image) {
    INHERITED.forEach(tag -> data.text(tag, image.text(tag)));
    // Older files part their dates and times, which the standard no longer allows.
    data.text(Tag.STUDY_DATE, image.text(Tag.STUDY_DATE).replaceAll("[-.]", ""));
    data.text(Tag.STUDY_TIME, image.text(Tag.STUDY_TIME).replace(":", ""));
    INHERITED_IF_PRESENT.stream()
        .filter(tag -> !image.text(tag).isEmpty())
        .forEach(tag -> data.text(tag, image.text(tag)));
    data.sequence(
        Tag.REFERENCED_SERIES,
        new DataSet()
            .text(Tag.SERIES_INSTANCE, image.text(Tag.SERIES_INSTANCE))
            .sequence(Tag.REFERENCED_INSTANCES, referenceTo(image)));
  }

  private static void describeSeries(DataSet data, String series) {
    LocalDateTime now = LocalDateTime.now(ZoneId.systemDefault());
    data.text(Tag.MODALITY, "SEG")
        .text(Tag.SERIES_INSTANCE, series)
        .text(Tag.SERIES_NUMBER, "1000")
        .text(Tag.SERIES_DESCRIPTION, "Retinal vessels")
        .text(Tag.INSTANCE_NUMBER, "1")
        .text(Tag.CONTENT_DATE, now.format(DateTimeFormatter.BASIC_ISO_DATE))
        .text(Tag.CONTENT_TIME, now.format(DateTimeFormatter.ofPattern("HHmmss", Locale.ROOT)))
        .text(Tag.CONTENT_LABEL, "VESSELS")
        .text(Tag.CONTENT_DESCRIPTION, "Found automatically; for research use")
        .text(Tag.CONTENT_CREATOR, "")
        .text(Tag.MANUFACTURER, VENULA)
        .text(Tag.MODEL_NAME, VENULA)
        .text(Tag.DEVICE_SERIAL_NUMBER, "0")
        .text(Tag.SOFTWARE_VERSIONS, "1");
  }

  private static void describeSegment(DataSet data, String model) {
    // A long string holds 64 characters, and ASCII is safe in every character set.
    String algorithm = (VENULA + " " + model).replaceAll("[^ -~]|\\\\", "_");
    data.text(Tag.SEGMENTATION_TYPE, "BINARY")
        .sequence(
            Tag.SEGMENTS,
            new DataSet()
                .number(Tag.SEGMENT_NUMBER, 1)
                .text(Tag.SEGMENT_LABEL, "Retinal vessels")
                .text(Tag.ALGORITHM_TYPE, "AUTOMATIC")
                .text(Tag.ALGORITHM_NAME, algorithm.substring(0, Math.min(64, algorithm.length())))
                .code(Tag.SEGMENT_CATEGORY, "SCT", "91723000", "Anatomical Structure")
                .code(Tag.SEGMENT_TYPE, "SCT", "59820001", "Blood vessel")
                .code(Tag.ANATOMIC_REGION, "SCT", "5665001", "Retina"));
  }

  /** Viewers find the photo to draw on through the frame's source image. */
  private static void describeFrame(DataSet data, Attributes image, String dimensions) {
    DataSet source =
        referenceTo(image)
            .text(Tag.SPATIAL_LOCATIONS_PRESERVED, "YES")
            .code(
                Tag.PURPOSE_OF_REFERENCE,
                "DCM",
                "121322",
                "Source image for image processing operation");
    if (image.isMultiFrame()) {
      source.text(Tag.REFERENCED_FRAME, "1");
    }
    DataSet derivation =
        new DataSet()
            .sequence(Tag.SOURCE_IMAGES, source)
            .code(Tag.DERIVATION_CODE, "DCM", "113076", "Segmentation");
    data.sequence(Tag.SHARED_GROUPS, new DataSet())
        .sequence(
            Tag.PER_FRAME_GROUPS,
            new DataSet()
                .sequence(Tag.DERIVATION_IMAGES, derivation)
                .sequence(Tag.FRAME_CONTENT, new DataSet().number(Tag.DIMENSION_INDEX_VALUES, 1))
                .sequence(
                    Tag.SEGMENT_IDENTIFICATION, new DataSet().number(Tag.REFERENCED_SEGMENT, 1)))
        .sequence(
            Tag.DIMENSION_ORGANISATION,
            new DataSet().text(Tag.DIMENSION_ORGANISATION_UID, dimensions))
        .sequence(
            Tag.DIMENSION_INDEX,
            new DataSet()
                .text(Tag.DIMENSION_ORGANISATION_UID, dimensions)
                .pointer(Tag.DIMENSION_INDEX_POINTER, Tag.REFERENCED_SEGMENT)
                .pointer(Tag.FUNCTIONAL_GROUP_POINTER, Tag.SEGMENT_IDENTIFICATION));
  }

  private static DataSet describePixels(DataSet data, Attributes image) {
    return data.text(Tag.IMAGE_TYPE, "DERIVED\\PRIMARY")
        .text(Tag.PHOTOMETRIC, "MONOCHROME2")
        .text(Tag.LOSSY, image.text(Tag.LOSSY).equals("01") ? "01" : "00")
        .text(Tag.FRAMES, "1")
        .number(Tag.ROWS, image.height())
        .number(Tag.COLUMNS, image.width())
        .number(Tag.SAMPLES_PER_PIXEL, 1)
        .number(Tag.BITS_ALLOCATED, 1)
        .number(Tag.BITS_STORED, 1)
        .number(Tag.HIGH_BIT, 0)
        .number(Tag.SIGNED, 0);
  }

  private static DataSet referenceTo(Attributes image) {
    return new DataSet()
        .text(Tag.REFERENCED_SOP_CLASS, image.text(Tag.SOP_CLASS))
        .text(Tag.REFERENCED_SOP_INSTANCE, image.text(Tag.SOP_INSTANCE));
  }

  /** A bit for each pixel, the lowest first. Rows are not padded to whole bytes. */
  private static byte[] packed(Mask mask) {
    byte[] pixels = mask.pixels();
    byte[] bits = new byte[(pixels.length + 7) / 8];
    for (int i = 0; i < pixels.length; i++) {
      bits[i >> 3] |= (byte) ((pixels[i] & 1) << (i & 7));
    }
    return bits;
  }

  private static byte[] file(DataSet data, String instance) {
    DataSet meta =
        new DataSet()
            .bytes(Tag.META_VERSION, new byte[] {0, 1})
            .text(Tag.MEDIA_SOP_CLASS, SEGMENTATION_STORAGE)
            .text(Tag.MEDIA_SOP_INSTANCE, instance)
            .text(Tag.TRANSFER_SYNTAX, TransferSyntax.EXPLICIT)
            .text(Tag.IMPLEMENTATION_CLASS, uid(VENULA));
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes(new byte[Parser.PREAMBLE]);
    file.writeBytes("DICM".getBytes(StandardCharsets.US_ASCII));
    file.writeBytes(meta.number(Tag.META_LENGTH, meta.encoded().length).encoded());
    file.writeBytes(data.encoded());
    return file.toByteArray();
  }

  /** A UID under the root for UUIDs, which needs no registration (PS3.5 annex B.2). */
  private static String uid(String name) {
    UUID uuid = UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8));
    return "2.25." + new BigInteger(uuid.toString().replace("-", ""), 16);
  }
}
