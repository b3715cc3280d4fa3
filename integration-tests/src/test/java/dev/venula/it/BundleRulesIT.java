package dev.venula.it;

import static org.assertj.core.api.Assertions.assertThat;

import aQute.bnd.classfile.ClassFile;
import aQute.bnd.classfile.ConstantPool;
import aQute.bnd.classfile.ConstantPool.AbstractRefInfo;
import aQute.bnd.classfile.ConstantPool.NameAndTypeInfo;
import aQute.bnd.osgi.Domain;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the built bundles may depend on, read from their manifests and classes. */
class BundleRulesIT {
  private static final String OURS = "dev.venula.";

  /** They hold native libraries, and are never swapped. */
  private static final Set<String> NATIVE = Set.of("opencv", "engine.dl4j", "engine.cuda");

  private record Built(String feature, Path file, Domain manifest) {
    String name() {
      return manifest.getBundleSymbolicName().getKey();
    }

    String folder() {
      return name().substring(OURS.length());
    }

    List<String> requiredPackages() {
      return manifest.getImportPackage().entrySet().stream()
          .filter(entry -> !"optional".equals(entry.getValue().get("resolution:")))
          .map(Map.Entry::getKey)
          .toList();
    }
  }

  private static final List<Built> ALL =
      Product.files(Product.INSTALLATION.resolve("features"), ".*").stream()
          .map(folder -> folder.getFileName().toString())
          .flatMap(feature -> Product.bundles(feature).stream().map(jar -> read(feature, jar)))
          .toList();

  private static Built read(String feature, Path jar) {
    try {
      return new Built(feature, jar, Domain.domain(jar.toFile()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Built> ours(Predicate<Built> which) {
    List<Built> found =
        ALL.stream().filter(bundle -> bundle.name().startsWith(OURS)).filter(which).toList();
    assertThat(found).isNotEmpty();
    return found;
  }

  @Test
  void everyBundleIsInOneFeatureAndNamedAfterItsFolder() {
    List<String> folders =
        Product.files(Product.ROOT.resolve("bundles"), "(?!launcher|testkit).*").stream()
            .filter(folder -> Files.exists(folder.resolve("pom.xml")))
            .map(folder -> folder.getFileName().toString())
            .filter(name -> !name.equals("engine.cuda") || !Product.bundles("gpu").isEmpty())
            .toList();
    assertThat(ours(bundle -> true))
        .extracting(Built::folder)
        .containsExactlyInAnyOrderElementsOf(folders);
  }

  @Test
  void theApiAndTheArchitecturesDependOnTheApiAlone() {
    assertThat(ours(bundle -> bundle.folder().matches("api|arch\\..*")))
        .flatExtracting(bundle -> bundle.manifest().getImportPackage().keySet())
        .allMatch(name -> name.startsWith("dev.venula.api"));
  }

  @Test
  void noBundleRequiresAnotherByNameOrExportsWithoutAVersion() {
    assertThat(ours(bundle -> true))
        .allSatisfy(
            bundle -> {
              assertThat(bundle.manifest().getRequireBundle()).isEmpty();
              assertThat(bundle.manifest().getExportPackage().values())
                  .allMatch(attributes -> attributes.getVersion() != null);
            });
  }

  @Test
  void aFeatureNeedsNoPackageOfOursButItsOwnAndSegments() {
    for (Built bundle : ours(any -> true)) {
      // Only the command line starts the web feature.
      String base = bundle.feature().equals("web") ? "cli" : "segment";
      List<String> there = List.of("segment", base, bundle.feature());
      List<String> offered =
          ours(other -> there.contains(other.feature())).stream()
              .flatMap(other -> other.manifest().getExportPackage().keySet().stream())
              .toList();
      assertThat(bundle.requiredPackages().stream().filter(name -> name.startsWith(OURS)))
          .as(bundle.name())
          .allMatch(offered::contains);
    }
  }

  @Test
  void theSegmentFeatureNeedsNothingThatATrimmedRuntimeLacks() {
    assertThat(ours(bundle -> bundle.feature().equals("segment")))
        .flatExtracting(Built::requiredPackages)
        .noneMatch(name -> name.matches("(sun|com\\.sun|jdk|org\\.slf4j)\\b.*"));
  }

  @Test
  void onlyTheBundlesThatAreNeverSwappedHoldNativeCode() {
    assertThat(ours(bundle -> bundle.manifest().get("Bundle-NativeCode") != null))
        .extracting(Built::folder)
        .isSubsetOf(NATIVE);
  }

  @Test
  void theSegmentFeatureIsUnder45Megabytes() {
    assertThat(Product.bundles("segment").stream().mapToLong(jar -> jar.toFile().length()).sum())
        .isBetween(1L, 45_000_000L);
  }

  @Test
  void onlyTheFrontsPrintAndNoBundleExitsOrAddsAShutdownHook() throws Exception {
    assertThat(uses(ours(bundle -> true), "System\\.exit|Runtime\\.(exit|halt|addShutdownHook)"))
        .isEmpty();
    String printing = "System\\.(out|err)|.*\\.printStackTrace";
    assertThat(uses(ours(bundle -> bundle.folder().equals("cli")), printing)).isNotEmpty();
    assertThat(uses(ours(bundle -> !bundle.folder().matches("cli|shell")), printing)).isEmpty();
  }

  /** Our classes that refer to a member of {@code java.lang} whose Class.member matches. */
  private static List<String> uses(List<Built> bundles, String members) throws IOException {
    List<String> found = new ArrayList<>();
    for (Built bundle : bundles) {
      try (JarFile jar = new JarFile(bundle.file().toFile())) {
        for (JarEntry entry : Collections.list(jar.entries())) {
          if (entry.getName().matches("dev/venula/.*\\.class")) {
            references(jar.getInputStream(entry))
                .filter(member -> member.matches("java/lang/(" + members + ")"))
                .forEach(member -> found.add(entry.getName() + " uses " + member));
          }
        }
      }
    }
    return found;
  }

  private static Stream<String> references(InputStream classFile) throws IOException {
    ConstantPool pool = ClassFile.parseClassFile(new DataInputStream(classFile)).constant_pool;
    return IntStream.range(1, pool.size())
        .mapToObj(pool::<Object>entry)
        .filter(AbstractRefInfo.class::isInstance)
        .map(AbstractRefInfo.class::cast)
        .map(
            member ->
                pool.className(member.class_index)
                    + "."
                    + pool.utf8(
                        pool.<NameAndTypeInfo>entry(member.name_and_type_index).name_index));
  }
}
