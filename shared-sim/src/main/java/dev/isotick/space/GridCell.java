package dev.isotick.space;

/** A cell of a grid or a map, counted from 0 at the top left. */
public record GridCell(int column, int row) {}
