package nqueens.search;

import java.util.function.Consumer;

/**
 * Follows a search in detail, on the thread that started it, and never changes its course.
 *
 * <pre>{@code
 * SearchListener listener = event -> {
 *   if (event instanceof Generation generation) {
 *     System.out.println(generation.best().placement());
 *   }
 * };
 * GeneticAlgorithm.PLAIN.run(8, 1, listener);
 * }</pre>
 */
@FunctionalInterface
public interface SearchListener {
  /** Wants no events, and ignores the steps. */
  SearchListener NONE = ofSteps(step -> {});

  /** Is told of each event, in order. */
  void onEvent(SearchEvent event);

  /** Tells whether events are still wanted. Once they are not, the search stops making them. */
  default boolean wantsEvents() {
    return true;
  }

  /** Is told of each step of a random method, whether or not events are wanted. */
  default void onStep(SearchStep step) {}

  /** Returns a listener that wants no events, and hands each step to an observer. */
  static SearchListener ofSteps(Consumer<SearchStep> observer) {
    return new SearchListener() {
      @Override
      public void onEvent(SearchEvent event) {}

      @Override
      public boolean wantsEvents() {
        return false;
      }

      @Override
      public void onStep(SearchStep step) {
        observer.accept(step);
      }
    };
  }
}
