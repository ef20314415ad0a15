/// A call from a request into the app's code: a guard, a builder, an action or an after-interceptor.
///
/// That code may make requests of its own and await them. The queue must know who waits for those, or it could hold
/// one back behind the very request that waits for it. Tasks that the code starts inherit the call until it returns.
@MainActor
final class AppCall {
    /// Before iOS 18 and macOS 15, an optimised build can crash when it binds a task-local value that is no class.
    private enum Scope {
        @TaskLocal static var call: AppCall?
    }

    /// Nil once the call has returned.
    private(set) weak var request: Request?
    /// Whether it asks guards that have answered before.
    let isRepeated: Bool

    init(_ request: Request?, isRepeated: Bool = false) {
        self.request = request
        self.isRepeated = isRepeated
    }

    /// The call that the running code belongs to.
    static var current: AppCall? {
        Scope.call
    }

    func run<Value>(_ code: @MainActor () async throws -> Value) async rethrows -> Value {
        defer { request = nil }
        return try await Scope.$call.withValue(self) { try await Returned(value: code()) }.value
    }

    /// Carries a value that is not `Sendable` out of `withValue`, which may be on another executor before Swift 6.2.
    @MainActor
    private struct Returned<Value> {
        let value: Value
    }
}
