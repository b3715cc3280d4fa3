/**
 * The REST service and the web page: a thin front on the API's services. Records here are the JSON
 * that {@code openapi.json} describes, so their components' names are part of that contract.
 */
@NullMarked
package dev.venula.web;

import org.jspecify.annotations.NullMarked;
