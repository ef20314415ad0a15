import Foundation

/// An interceptor's pattern, as it relates to one route.
final class GuardPattern: Sendable {
    let prepared: PreparedPattern
    /// The names of its parameters, without those that the route's patterns have too.
    let names: [String]
    /// Its names with the route's own in the same places, for each pattern of the route that has the same shape.
    let counterparts: [[RouteParameter]]
    /// Whether it takes every host and path of the route, so that only its conditions are in question.
    let isCovering: Bool
    let neededWords: Words?

    init(_ prepared: PreparedPattern, for route: [PreparedPattern]) {
        let structure = prepared.structure
        let taken = route.flatMap(\.source.parameterNames)
        self.prepared = prepared
        names = prepared.source.parameterNames.filter { !taken.contains($0) }
        counterparts = route.compactMap { structure.counterparts(in: $0.structure) }
        isCovering = route.contains { structure.covers($0.structure) }
        neededWords = Words.needed(by: structure, at: route.map(\.structure))
    }
}

/// What an interceptor reads that is its own and not the handler's: the values of its pattern, or a value of its type.
///
/// A pattern may be readable in several ways. One of these stands for one way, and `next` gives the others.
final class GuardValues: @unchecked Sendable {
    private typealias Readings = Result<[[RouteParameter]], RoutingError>

    /// Guards `readings` and `namesRead`, because a request may be read on any thread.
    private static let lock: NSLock = NSLock()

    let pattern: GuardPattern?
    /// For an interceptor of a type, the value that the request stands for, though another route has taken it.
    let route: (any Route)?
    private let content: RequestContent
    private let reader: URLReader
    /// The readings that the interceptor has been asked about after the first, this one last.
    private let asked: [Int]
    /// They are worked out only if the interceptor reads a value.
    private var readings: Readings?
    private var namesRead: [String] = []

    init(
        _ pattern: GuardPattern?, route: (any Route)? = nil, readings: [[RouteParameter]]? = nil, asked: [Int] = [],
        in content: RequestContent, reader: URLReader
    ) {
        self.pattern = pattern
        self.route = route
        self.content = content
        self.reader = reader
        self.asked = asked
        self.readings = readings.map(Readings.success)
    }

    subscript(name: String) -> String? {
        guard let pattern else { return nil }
        if pattern.counterparts.count == 1, let own = pattern.counterparts[0][name], !own.isUnnamed {
            return content[own]
        }
        let all =
            Self.lock.withLock { readings }
            ?? Readings { () throws(RoutingError) in try GuardComparison(content, reader: reader).readings(of: pattern)
            }
        Self.lock.withLock {
            readings = all
            if !namesRead.contains(name) { namesRead.append(name) }
        }
        return (try? all.get())?.dropFirst(asked.last ?? 0).first?[name]
    }

    /// The next reading that differs from the earlier ones in a value that the interceptor has read.
    ///
    /// It throws if the values were too much to work out, so that a guard which saw none lets nothing pass.
    func next() throws(RoutingError) -> GuardValues? {
        let names = Self.lock.withLock { namesRead }
        guard !names.isEmpty, let all = try Self.lock.withLock({ readings })?.get(), all.count > 1 else { return nil }
        let seen = Set(([0] + asked).map { index in names.map { all[index][$0] } })
        guard let index = all.firstIndex(where: { reading in !seen.contains(names.map { reading[$0] }) }) else {
            return nil
        }
        let next = GuardValues(pattern, readings: all, asked: asked + [index], in: content, reader: reader)
        next.namesRead = names
        return next
    }
}

/// An interceptor that applies to a request.
@MainActor
struct Applying<Body> {
    let item: Registered<Interceptor<Body>>
    var pattern: GuardPattern?
    /// Its values, if they are known already.
    var known: GuardValues?

    func values(in resolution: Resolution) -> GuardValues? {
        guard known == nil, let pattern, !pattern.names.isEmpty else { return known }
        return GuardValues(pattern, in: resolution.request.content, reader: resolution.router.reader)
    }

    /// The request as an after-interceptor sees it, which is in the first of its readings.
    func request(in resolution: Resolution) -> RouteRequest { resolution.request.with(values(in: resolution)) }
}
