extension RoutingError {
    static let taskCancelled: RoutingError = RoutingError(.cancelled, "the task that made the request was cancelled")
    static let navigatorWasReleased: RoutingError = RoutingError(.cancelled, "the navigator was released")

    @MainActor static func refusal(by screen: ScreenRecord) -> RoutingError {
        RoutingError(.denied, "the screen \(screen.state.resolution?.name ?? "built by hand") refuses to leave")
    }

    /// The error for whatever stopped a navigation. Anything unknown has come from the host.
    init(navigating error: any Error) {
        switch error {
        case let error as RoutingError: self = error
        case let plan as Plan.Failure: self.init(plan == .screenHasLeft ? .cancelled : .cannotShow, plan.rawValue)
        default: self.init(.cannotShow, "the host refused: \(error)", underlying: error)
        }
    }
}

extension TraceEvent.Kind {
    /// The request was joined to an equal one that is under way.
    public static let joined: TraceEvent.Kind = TraceEvent.Kind("joined")
    /// An existing screen serves the request.
    public static let reused: TraceEvent.Kind = TraceEvent.Kind("reused")
    /// The host has carried out a step, which the event's detail describes.
    public static let performed: TraceEvent.Kind = TraceEvent.Kind("performed")
}
