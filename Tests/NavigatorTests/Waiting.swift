@testable import Switchyard

/// Lets the jobs run that are queued on the main actor. It proves nothing, so a test waits with `until`.
@MainActor
func nextTurn() async {
    await withCheckedContinuation { turn in Task { turn.resume() } }
}

@MainActor
func until(_ condition: () -> Bool) async {
    while !condition(), !Task.isCancelled { await nextTurn() }
}

extension Navigator {
    /// How many requests are past their guards and builders, and wait for the host or for each other.
    var waitingForTurn: Int {
        parts.requests.turns.tickets.count
    }
}
