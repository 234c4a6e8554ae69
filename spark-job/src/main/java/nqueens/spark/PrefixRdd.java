package nqueens.spark;

import java.util.List;
import nqueens.board.Square;
import nqueens.spark.serializers.ExactTypes.Prefix;
import org.apache.spark.api.java.JavaRDD;

/** The prefixes of an exact search, one in each partition and in order. */
final class PrefixRdd {

  private PrefixRdd() {}

  static JavaRDD<List<Square>> of(Session session, List<List<Square>> prefixes) {
    return session
        .context()
        .parallelize(prefixes.stream().map(Prefix::new).toList(), prefixes.size())
        .map(Prefix::queens);
  }
}
