/** Folders on Hadoop file systems, and files that are whole or absent. Not API. */
@NullMarked
package nqueens.files;

import org.jspecify.annotations.NullMarked;
