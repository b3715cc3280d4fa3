package dev.venula.model;

import dev.venula.api.VenulaException;
import dev.venula.api.model.Models;
import dev.venula.api.model.StoredModel;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.util.tracker.BundleTracker;

/** Offers the models that started bundles list in their {@link Models#HEADER}. */
final class BundleModels extends BundleTracker<List<Offer>> {
  private final Offers offers;

  BundleModels(BundleContext context, Offers offers) {
    // A bundle may be STOPPING for a while, until its plug-ins' leases close.
    super(context, Bundle.STARTING | Bundle.ACTIVE | Bundle.STOPPING, null);
    this.offers = offers;
  }

  @Override
  public @Nullable List<Offer> addingBundle(Bundle bundle, BundleEvent event) {
    String header = bundle.getHeaders("").get(Models.HEADER);
    if (header == null) {
      return null;
    }
    List<Offer> found =
        Stream.of(header.split(",", -1))
            .map(String::strip)
            .filter(entry -> !entry.isEmpty())
            .map(entry -> offer(bundle, entry))
            .toList();
    offers.replace(List.of(), found);
    return found;
  }

  @Override
  public void removedBundle(Bundle bundle, BundleEvent event, List<Offer> offered) {
    offers.replace(offered, List.of());
  }

  private static Offer offer(Bundle bundle, String entry) {
    String origin = bundle.getSymbolicName() + " " + bundle.getVersion();
    return new Offer(
        OnnxModelFiles.id(entry),
        origin,
        bundle.getBundleId(),
        () -> read(bundle, entry, entry + " in " + origin));
  }

  private static StoredModel read(Bundle bundle, String entry, String place) {
    try {
      URL url = bundle.getEntry(entry);
      if (url == null) {
        throw new VenulaException(place + ": the bundle has no such entry");
      }
      try (InputStream in = url.openStream()) {
        return OnnxModelFiles.decode(entry, place, OnnxModelFiles.bytes(place, in));
      }
    } catch (VenulaException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // Felix throws what it will, even NullPointerException, if the bundle is being updated.
      throw new VenulaException(place + ": cannot read: " + e.getMessage(), e);
    }
  }
}
