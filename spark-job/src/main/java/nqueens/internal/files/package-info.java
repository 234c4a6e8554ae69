/** Writing new files so that a failure leaves nothing in the way of a retry. */
@NullMarked
package nqueens.internal.files;

import org.jspecify.annotations.NullMarked;
