/// The requests that an interceptor runs for.
enum InterceptorTarget {
    /// Those for the routes of the group that it was registered through; without one, all.
    case group
    case type(any Route.Type)
    case pattern(PreparedPattern)
}

struct Interceptor<Body> {
    let target: InterceptorTarget
    let priority: Int
    let body: Body

    var pattern: PreparedPattern? {
        if case .pattern(let pattern) = target { pattern } else { nil }
    }
}

/// What an interceptor does before the handler.
struct Guard {
    let location: CodeLocation
    let decide: @MainActor (RouteRequest) async throws -> Verdict

    var label: String { "the interceptor at \(location)" }
}

/// What an interceptor does after the handler, where it may change the outcome.
struct Reviewer {
    let location: CodeLocation
    let decide: @MainActor (RouteRequest, Result<Any, RoutingError>) async throws -> Verdict

    var label: String { "the interceptor at \(location)" }
}

/// What an interceptor does once the outcome is final.
typealias Observer = @MainActor (RouteRequest, Result<Any, RoutingError>) async -> Void

/// Code that may turn a failure into another destination.
struct Recovery {
    let codes: Set<RoutingError.Code>
    let offer: @MainActor (RoutingError, RouteRequest) async -> Destination?
}
