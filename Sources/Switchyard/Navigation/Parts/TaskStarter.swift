/// Starts the tasks in which requests and screens suspend.
///
/// Resumed tasks come back to the main actor by way of the thread pool, in no fixed order. A test that must replay a
/// run exactly sets `substitute`, and so runs the tasks on an executor of its own.
final class TaskStarter: Sendable {
    typealias Work = @MainActor @Sendable () async -> Void

    @TaskLocal static var substitute: TaskStarter?

    private let makeTask: @Sendable (@escaping Work) -> Task<Void, Never>

    init(_ makeTask: @escaping @Sendable (@escaping Work) -> Task<Void, Never>) {
        self.makeTask = makeTask
    }

    static func start(_ work: @escaping Work) -> Task<Void, Never> {
        substitute?.makeTask(work) ?? Task { @MainActor in await work() }
    }
}
