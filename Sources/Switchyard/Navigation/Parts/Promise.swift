import Foundation

/// A result that one task waits for. Only the first call of `resolve` counts.
///
/// It has a lock, and is not bound to the main actor, so that a cancellation from any thread counts at once.
final class Promise<Value: Sendable>: @unchecked Sendable {
    private let lock: NSLock = NSLock()
    private var result: Result<Value, RoutingError>?
    private var continuation: CheckedContinuation<Result<Value, RoutingError>, Never>?

    var isResolved: Bool {
        lock.withLock { result != nil }
    }

    func resolve(_ newResult: Result<Value, RoutingError>) {
        lock.withLock {
            guard result == nil else { return nil as CheckedContinuation<Result<Value, RoutingError>, Never>? }
            result = newResult
            return continuation.take()
        }?.resume(returning: newResult)
    }

    /// Waits for the result, without suspending if it is there.
    ///
    /// Cancelling the task resolves it as cancelled, unless `onCancel` says what to do instead.
    @MainActor
    func value(onCancel: (@Sendable () -> Void)? = nil) async throws(RoutingError) -> Value {
        if let known = lock.withLock({ result }) { return try known.get() }
        return try await withTaskCancellationHandler {
            await withCheckedContinuation { newContinuation in
                let known = lock.withLock {
                    if result == nil { continuation = newContinuation }
                    return result
                }
                if let known { newContinuation.resume(returning: known) }
            }
        } onCancel: {
            if let onCancel { onCancel() } else { resolve(.failure(.taskCancelled)) }
        }.get()
    }
}
