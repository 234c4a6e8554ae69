/** Folders on Hadoop file systems, which {@code Folder.at} loads by name. */
@NullMarked
package nqueens.internal.remote;

import org.jspecify.annotations.NullMarked;
