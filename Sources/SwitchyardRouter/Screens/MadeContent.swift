/// An object that a route built without showing it. If it is opened later, its handle works and its guards are known.
///
/// Only objects can be recognised again. Content that is a value is opened as if it had been built by hand.
@MainActor
package struct MadeContent {
    private static var all: [ObjectIdentifier: MadeContent] = [:]
    /// The count at which the entries of released content are next cleared out.
    private static var sweepCount: Int = 0

    private weak var content: AnyObject?
    /// Nil once the content has let go of its handle. The destination, source and extras are kept for that case.
    private weak var state: ScreenState?
    private let destination: Destination
    private let source: Source
    private var extras: Extras

    /// Notes which request has made some content.
    package static func note(_ content: Any, of state: ScreenState) {
        if all.count >= sweepCount {
            all = all.filter { $0.value.content != nil }
            sweepCount = 2 * all.count
        }
        // A builder may return one object each time, which keeps the first handle that it was given.
        guard let object = object(content), let resolution = state.resolution,
            entry(for: object)?.state?.resolution == nil
        else { return }
        all[ObjectIdentifier(object)] = MadeContent(
            content: object, state: state, destination: resolution.destination, source: resolution.request.source,
            extras: resolution.request.extras)
    }

    /// The state with which to open some content. It has a request if a route made the content.
    package static func state(for content: Any, in router: Router) -> ScreenState {
        guard let object = object(content), let made = entry(for: object) else { return ScreenState() }
        // From here on the screen holds the extras, so that they are released when it leaves.
        all[ObjectIdentifier(object)]?.extras = Extras()
        if let state = made.state, state.owner == nil, state.resolution != nil { return state }
        let passage = Passage(made.destination, source: made.source, extras: made.extras, in: router)
        return ScreenState(made.state?.resolution ?? (try? passage.locate()))
    }

    /// Nil for content that is a value.
    package static func object(_ content: Any) -> AnyObject? {
        type(of: content) is AnyClass ? content as AnyObject : nil
    }

    private static func entry(for object: AnyObject) -> MadeContent? {
        all[ObjectIdentifier(object)].flatMap { $0.content === object ? $0 : nil }
    }
}
