package dev.venula.engine.cpu;

/**
 * c = a × b + addend in each plane. The addend may be c itself. The columns of all but a lie side
 * by side, in whole vectors.
 */
record Product(
    Matrix a, Matrix b, Matrix addend, Matrix c, int planes, int rows, int depth, int columns) {}
