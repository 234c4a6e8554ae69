package nqueens.search;

import java.util.function.Consumer;

/**
 * Follows a search in detail, on the thread that started it, and never changes its course. Give it
 * wherever a method takes an observer of steps.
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
public interface SearchListener extends Consumer<SearchStep> {
  /** Is told of each event, in order. */
  void onEvent(SearchEvent event);

  /** Tells whether events are still wanted. Once they are not, the search stops making them. */
  default boolean wantsEvents() {
    return true;
  }

  /** Is told of each step of a random method, whether or not events are wanted. */
  @Override
  // A step is not an event, so a lambda, which is onEvent, is rightly not called from here.
  @SuppressWarnings("FunctionalInterfaceMethodChanged")
  default void accept(SearchStep step) {}

  /** Returns an observer as a listener. Unless it is one already, it wants no events. */
  static SearchListener of(Consumer<SearchStep> observer) {
    if (observer instanceof SearchListener listener) {
      return listener;
    }
    return new SearchListener() {
      @Override
      public void onEvent(SearchEvent event) {}

      @Override
      public boolean wantsEvents() {
        return false;
      }

      @Override
      public void accept(SearchStep step) {
        observer.accept(step);
      }
    };
  }
}
