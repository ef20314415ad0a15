/// Lets tasks wait for a condition, which they test again each time the signal is sent.
@MainActor
final class Signal {
    /// How often it has been sent.
    private(set) var count: Int = 0
    private var watchers: [Promise<Void>] = []

    func wait(isCancellable: Bool, until condition: @MainActor () -> Bool) async {
        while !condition(), !(isCancellable && Task.isCancelled) {
            let watcher = Promise<Void>()
            watchers.append(watcher)
            try? await isCancellable ? watcher.value() : watcher.value(onCancel: {})
        }
    }

    func send() {
        count += 1
        for watcher in watchers { watcher.resolve(.success(())) }
        watchers = []
    }
}
