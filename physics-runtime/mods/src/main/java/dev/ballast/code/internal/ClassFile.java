package dev.ballast.code.internal;

import java.io.ByteArrayOutputStream;

/** A compiled class, and the path of the file that it came from. */
public record ClassFile(String source, ByteArrayOutputStream bytes) {}
