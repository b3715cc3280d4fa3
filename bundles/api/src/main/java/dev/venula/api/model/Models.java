package dev.venula.api.model;

import dev.venula.api.InvalidRequestException;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service that knows every installed model. Thread-safe.
 *
 * <p>A bundle contributes models, with or without code, by listing their entries in its {@value
 * #HEADER} manifest header, separated by commas. A model's id is its file's name without {@code
 * .onnx}.
 */
@ProviderType
public interface Models {
  String HEADER = "Venula-Model";

  /**
   * The model with this id, waiting briefly if its bundle is being updated. Another model is never
   * given in its place.
   *
   * @throws InvalidRequestException if there is none
   */
  StoredModel get(String id);

  /** Every model, usable or not, by id. */
  List<ModelInfo> list();
}
