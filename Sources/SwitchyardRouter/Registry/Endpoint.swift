/// A registered route: its patterns, who may reach it, and what it does.
final class Endpoint: Registrant {
    enum Handler {
        case screen(ScreenBuilder)
        case action(@MainActor (RouteRequest) async throws -> Any)
        case map(@MainActor (RouteRequest, inout Extras) throws -> (any Route)?)
        indirect case redirect(RedirectTarget)
    }

    /// Which of the requests that match a route it takes.
    struct Terms {
        var exposure: Exposure
        let priority: Int
        let condition: (@MainActor (RouteRequest) -> Bool)?
        /// Set if the route has no pattern of its own. The definition then holds a catch-all, for guards to go by.
        var urlTest: URLTest?

        init(_ exposure: Exposure, _ priority: Int, _ condition: (@MainActor (RouteRequest) -> Bool)?) {
            self.exposure = exposure
            self.priority = priority
            self.condition = condition
        }
    }

    let definition: RouteDefinition
    let terms: Terms
    let name: String?
    let location: CodeLocation
    let handler: Handler
    private var inheritedRank: Int64?
    /// The earliest place in the order among the routes with the same pattern, which this one has to go ahead of.
    private var shadowedPlace: Int64 = .max

    init(
        _ definition: RouteDefinition, _ terms: Terms, name: String?, at location: CodeLocation, handler: Handler,
        scope: Scope?
    ) {
        self.definition = definition
        self.terms = terms
        self.name = name
        self.location = location
        self.handler = handler
        super.init(scope: scope)
    }

    /// Among routes that tie, the lower rank wins.
    ///
    /// That is the order of registration, with two exceptions. A replacement has the rank of the route that it
    /// replaces. A route that may decline goes ahead of an equal one that may not, behind which it could never run.
    var rank: Int64 {
        let place = min(2 * Int64(order), shadowedPlace) - (mayDecline ? 1 : 0)
        return inheritedRank ?? place << 32 + Int64(order)
    }

    /// Fixes the rank, before the route is registered.
    func place(inPlaceOf old: Endpoint?, aheadOf shadowed: [Endpoint]) {
        inheritedRank = old?.rank
        shadowedPlace = shadowed.map { $0.rank >> 32 }.min() ?? .max
    }

    override func update(_ registry: Registry) { registry.routes.update(self) }

    var kind: RouteInfo.Kind {
        switch handler {
        case .screen: .screen
        case .action: .action
        case .map: .map
        case .redirect: .redirect
        }
    }

    var isMap: Bool {
        if case .map = handler { true } else { false }
    }

    /// Whether the route may pass on a URL that it matches. Only then may another route have the same pattern.
    var mayDecline: Bool { terms.condition != nil || terms.urlTest != nil || isMap }

    /// Whether it stands for the cases of a set that have no pattern.
    var takesOnlyValues: Bool { definition.routeCase?.hasPattern == false }

    /// The patterns by which URLs reach it.
    var patterns: [PreparedPattern] { terms.urlTest != nil || takesOnlyValues ? [] : definition.patterns }

    var typeID: ObjectIdentifier? { definition.routeCase?.id.type }

    var label: String {
        let subject = terms.urlTest?.label ?? patterns.first?.source.text ?? definition.routeCase?.label ?? ""
        return "the \(kind) \(subject) at \(location)"
    }
}
