/// Where in the app's source something was registered.
struct CodeLocation: Sendable, CustomStringConvertible {
    let file: String
    let line: Int

    var description: String { "\(file):\(line)" }
}

/// Anything that can be registered and removed: a route, an interceptor, a listener, a service, a group.
@MainActor
class Registrant {
    /// The innermost group that it was registered through.
    let scope: Scope?
    /// Its place in the order of registration, from 1.
    fileprivate(set) var order: Int = 0
    fileprivate(set) var isActive: Bool = false

    init(scope: Scope?) {
        self.scope = scope
    }

    /// Brings the part of the registry that holds this kind into line with `isActive`.
    func update(_ registry: Registry) {}
}

/// A registrant that is a plain value, with the way to tell the registry of it.
final class Registered<Value>: Registrant {
    let value: Value
    private let onChange: @MainActor (Registry, Registered) -> Void

    init(_ value: Value, scope: Scope?, onChange: @escaping @MainActor (Registry, Registered) -> Void) {
        self.value = value
        self.onChange = onChange
        super.init(scope: scope)
    }

    override func update(_ registry: Registry) { onChange(registry, self) }
}

/// A group or a module.
final class Scope: Registrant {
    /// What its patterns start with, outer groups' prefixes included.
    let prefix: String
    /// The active registrants directly in it, by their places in the order of registration.
    fileprivate var members: [Int: Void] = [:]

    init(prefix: String, within outer: Scope?) {
        self.prefix = prefix
        super.init(scope: outer)
    }
}

/// The active registrants of one kind, by their places in the order of registration.
typealias ActiveSet<Item: Registrant> = [Int: Item]

extension Dictionary where Key == Int, Value: Registrant {
    var inOrder: [Value] { sorted { $0.key < $1.key }.map(\.value) }

    @MainActor
    mutating func update(_ item: Value) {
        update(item.order, to: item.isActive ? item : nil)
    }
}

extension Dictionary {
    /// Sets or removes a value, and gives memory back once most of the values have gone.
    mutating func update(_ key: Key, to value: Value?) {
        self[key] = value
        if count < capacity / 8 { self = Dictionary(uniqueKeysWithValues: map { ($0, $1) }) }
    }

    /// Updates the set for a key, and keeps no empty one.
    @MainActor
    mutating func update<Item: Registrant>(_ key: Key, with item: Item) where Value == ActiveSet<Item> {
        self[key, default: [:]].update(item)
        if !item.isActive, self[key]?.isEmpty == true { update(key, to: nil) }
    }
}

/// All that a router has been given. Every change goes through `add` and `remove`, so that it can be undone.
@MainActor
final class Registry {
    let routes: RouteCatalog
    let rewrites: LiveResolver<Registered<Rewrite>>
    let listeners: ListenerSet
    let guards: InterceptorSet<Guard> = InterceptorSet()
    let reviewers: InterceptorSet<Reviewer> = InterceptorSet()
    let observers: InterceptorSet<Observer> = InterceptorSet()
    let services: ServiceContainer = ServiceContainer()
    /// The group that holds the table from `replaceRedirects`.
    var redirectTable: Registration?
    /// By the route types that they are for.
    var preparations: [ObjectIdentifier: ActiveSet<Registered<Preparation>>] = [:]
    var recoveries: ActiveSet<Registered<Recovery>> = [:]
    /// Goes up with every change, so that a request which has waited knows to look again.
    private(set) var version: Int = 0
    /// The version at which a route or a rewrite last came or went.
    private(set) var versionOfRoutes: Int = 0

    /// A `Registration` holds this weakly, in place of the registry. Swift makes every retain of an object slower once
    /// it has a weak reference, and the registry is retained by each request.
    @MainActor
    final class Reference {
        unowned let registry: Registry

        init(_ registry: Registry) {
            self.registry = registry
        }
    }

    /// Declared ahead of `everything`, so that it is gone before a released handler can use a handle.
    private lazy var reference: Reference = Reference(self)
    private var everything: ActiveSet<Registrant> = [:]
    private var lastOrder: Int = 0
    /// The registrants that were switched on or off since the outermost transaction began. Nil outside one.
    private var journal: [Registrant]?

    init(_ compiler: PatternCompiler) {
        routes = RouteCatalog(compiler)
        rewrites = LiveResolver(compiler) { rewrite, id in
            [Resolver.Entry(id: id, pattern: rewrite.value.pattern, rank: Int64(rewrite.order))]
        }
        listeners = ListenerSet(compiler)
    }

    /// Does nothing if the registrant's group has been removed, as that group's guards are gone.
    func add(_ registrant: Registrant) -> Registration {
        guard registrant.scope?.isActive ?? true else { return .inert }
        lastOrder += 1
        registrant.order = lastOrder
        toggle(registrant)
        return handle(on: registrant)
    }

    func handle(on registrant: Registrant) -> Registration {
        Registration(order: registrant.order, reference: reference)
    }

    /// Nil if it is no longer active.
    func registrant(at order: Int) -> Registrant? { everything[order] }

    func remove(_ registrant: Registrant) {
        guard registrant.isActive else { return }
        toggle(registrant)
        guard let scope = registrant as? Scope else { return }
        for member in scope.members.keys.sorted().compactMap({ everything[$0] }) { remove(member) }
    }

    /// Runs `body`, and undoes all its changes if it throws.
    func transaction<Result>(_ body: () throws(RoutingError) -> Result) throws(RoutingError) -> Result {
        let start = journal?.count
        if start == nil { journal = [] }
        defer { if start == nil { withExtendedLifetime(journal) { journal = nil } } }
        do {
            return try body()
        } catch {
            let changes = journal?.suffix(from: start ?? 0) ?? []
            for change in changes.reversed() { toggle(change) }
            journal?.removeLast(2 * changes.count)
            throw error
        }
    }

    private func toggle(_ registrant: Registrant) {
        registrant.isActive.toggle()
        everything.update(registrant)
        registrant.scope?.members.update(registrant.order, to: registrant.isActive ? () : nil)
        registrant.update(self)
        version += 1
        if registrant is Endpoint || registrant is Registered<Rewrite> { versionOfRoutes = version }
        journal?.append(registrant)
    }
}
