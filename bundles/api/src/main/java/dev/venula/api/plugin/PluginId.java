package dev.venula.api.plugin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.osgi.service.component.annotations.ComponentPropertyType;

/** Names a plug-in component, by setting the service property {@value #PROPERTY}. */
@ComponentPropertyType
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface PluginId {
  String PREFIX_ = "venula.";
  String PROPERTY = "venula.plugin.id";

  /** What users type to choose the plug-in: by convention, lower-case words joined by hyphens. */
  String value();
}
