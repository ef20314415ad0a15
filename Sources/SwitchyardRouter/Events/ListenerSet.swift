/// Code that hears the events which match its patterns.
struct Listener {
    /// One, or one for each case of a set.
    let definitions: [RouteDefinition]
    let name: String?
    let exposure: Exposure
    /// Returns whether anybody was still there to hear.
    let hear: @MainActor (RouteRequest) -> Bool
}

/// The active listeners.
@MainActor
final class ListenerSet {
    typealias Item = Registered<Listener>

    let resolver: LiveResolver<Item>
    private var byName: [String: ActiveSet<Item>] = [:]

    init(_ compiler: PatternCompiler) {
        resolver = LiveResolver(compiler) { listener, id in
            listener.value.definitions.flatMap(\.patterns).map { Resolver.Entry(id: id, pattern: $0) }
        }
    }

    func update(_ listener: Item) {
        resolver.update(listener)
        if let name = listener.value.name { byName.update(name, with: listener) }
    }

    /// Many listeners may share a name. The first speaks for them.
    func listener(named name: String) -> Item? { byName[name]?.inOrder.first }

    /// The listeners that a link reaches, in order of registration, each with its best match.
    func listeners(for link: MatchedLink) throws(RoutingError) -> [(Item, MatchedLink)] {
        var found: [(listener: Item, link: MatchedLink)] = []
        try resolver.offer(link.parsed) { listener, _, match in
            guard link.source.reaches(listener.value.exposure) else { return false }
            let definition = listener.value.definitions.first { $0.patterns.contains { $0 === match.pattern } }
            found.append((listener, link.matched(match, of: definition)))
            return false
        }
        guard found.count > 1 else { return found }
        var seen = Set<Int>()
        return found.filter { seen.insert($0.listener.order).inserted }.sorted { $0.listener.order < $1.listener.order }
    }
}
