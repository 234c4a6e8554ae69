/** Numbers and quantities as text, the same under any locale. */
@NullMarked
package nqueens.internal.text;

import org.jspecify.annotations.NullMarked;
