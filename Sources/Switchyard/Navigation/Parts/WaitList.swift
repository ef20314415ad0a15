/// The calls that wait in a navigator for another request or for the user.
@MainActor
final class WaitList {
    private struct Wait {
        /// Its request's place in the order of calls.
        let place: Int
        let call: AppCall?
        let isOver: () -> Bool
    }

    /// Sent when a request has ended, or a wait has begun or ended.
    let progress: Signal = Signal()
    private var waits: [Int: Wait] = [:]
    private var lastPlace: Int = 0

    /// Whether a call has what it waited for, and has yet to return.
    var hasAnswers: Bool {
        waits.values.contains { $0.isOver() }
    }

    func holdsUp(_ request: Request) -> Bool {
        waits.values.contains { $0.call?.request === request && !$0.isOver() }
    }

    func nextPlace() -> Int {
        lastPlace += 1
        return lastPlace
    }

    /// Of the waits that are over, that of the oldest request returns first. So the requests behind a detour resume in
    /// the order in which they were made, and not in the order in which they came to the detour.
    func wait<Value>(for promise: Promise<Value>, in call: AppCall?, onCancel: (@Sendable () -> Void)?)
        async throws(RoutingError) -> Value
    {
        let id = nextPlace()
        let place = call?.request?.place ?? id
        waits[id] = Wait(place: place, call: call) { promise.isResolved }
        progress.send()
        defer {
            waits[id] = nil
            progress.send()
        }
        let value = try await promise.value(onCancel: onCancel)
        await progress.wait(isCancellable: false) { !waits.values.contains { $0.place < place && $0.isOver() } }
        return value
    }
}
