/** The parity plan: a numbering together with its predicted cost, its counter and its auditor. */
@NullMarked
package nqueens.internal.parity.plan;

import org.jspecify.annotations.NullMarked;
