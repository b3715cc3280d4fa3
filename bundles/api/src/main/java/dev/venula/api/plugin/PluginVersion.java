package dev.venula.api.plugin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.osgi.service.component.annotations.ComponentPropertyType;

/**
 * Numbers a plug-in's behaviour, by setting the service property {@value #PROPERTY}; 1 if absent.
 * Raise it whenever the same input and settings would give another result: a model keeps asking for
 * the version that it was trained with.
 */
@ComponentPropertyType
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface PluginVersion {
  String PREFIX_ = "venula.";
  String PROPERTY = "venula.plugin.version";

  int value();
}
