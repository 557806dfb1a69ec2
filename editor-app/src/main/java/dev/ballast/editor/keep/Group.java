package dev.ballast.editor.keep;

import java.util.List;

/** The rows under one heading, which is mostly an entity's name, with where that entity is as the detail. */
record Group(String id, String title, String detail, List<Row> rows) {}
