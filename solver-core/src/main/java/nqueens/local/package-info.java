/** Local search: hill climbing and min-conflicts. */
@NullMarked
package nqueens.local;

import org.jspecify.annotations.NullMarked;
