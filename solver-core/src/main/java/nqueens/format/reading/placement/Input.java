package nqueens.format.reading.placement;

import java.util.function.Function;
import nqueens.format.reading.AlikeLines;
import nqueens.format.reading.Group;
import nqueens.format.reading.Line;
import nqueens.format.reading.Source;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a text. A recogniser takes its lines or its groups, not both.
 *
 * @param sample the start of the text, to look ahead in
 * @param alike gives a fast way through the lines after a group, or null
 * @param isCut whether the pass ends before the text does
 * @param isNamed whether the user named the form, so that it need not be likely
 */
record Input(
    Sample sample,
    Source<Line> lines,
    Source<Group> groups,
    Function<Group, @Nullable AlikeLines> alike,
    boolean isCut,
    boolean isNamed) {}
