package nqueens;

import java.util.Set;
import nqueens.count.Fault;
import nqueens.count.Report;
import nqueens.count.Runner;
import nqueens.count.Task;

/** Passes all that it hears on to another listener. A subclass adds to some of it. */
class ForwardingListener implements Runner.Listener {
  private final Runner.Listener next;

  ForwardingListener(Runner.Listener next) {
    this.next = next;
  }

  @Override
  public void accept(Report report) {
    next.accept(report);
  }

  @Override
  public void idle() {
    next.idle();
  }

  @Override
  public void waiting() {
    next.waiting();
  }

  @Override
  public void advanced(double cost) {
    next.advanced(cost);
  }

  @Override
  public void failed(Fault fault) {
    next.failed(fault);
  }

  @Override
  public Set<String> hostsToAvoid(Task task) {
    return next.hostsToAvoid(task);
  }
}
