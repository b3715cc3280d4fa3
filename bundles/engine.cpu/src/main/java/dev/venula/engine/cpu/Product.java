package dev.venula.engine.cpu;

/**
 * c = a × b in each plane, or c += a × b. The columns of b and c lie side by side, in whole
 * vectors.
 */
record Product(
    Matrix a, Matrix b, Matrix c, int planes, int rows, int depth, int columns, boolean adds) {}
