import SwitchyardTestSupport
import Testing

@testable import Switchyard

/// Nothing is shown or run on an answer that is older than the last detour or `recheck`.
///
/// The model is a building with doors, each with two locks, and a table of whose badge opens which lock. The badge
/// changes only together with a detour or a recheck. So whatever appears must be open to the badge of that moment.
@MainActor
@Suite(Watchdog())
struct FreshAnswerModelTests {
    enum Visit: CaseIterable {
        case screen, action, inTab, inDeferredTab, onParents, pastQuestion, reusing, choosing, made, selecting, tapping
        case starting, resetting, restoring, beforeStart
    }

    enum Upset: CaseIterable {
        case recheck, recheckFromWithin, strangersDetour
    }

    @Test(arguments: Visit.allCases) func anUpsetAtAnyPauseLetsNobodyThroughAShutDoor(visit: Visit) async throws {
        var tally = (pauses: 0, turnedAway: 0, arrived: 0)
        for seed in 0..<4 as Range<UInt64> {
            let pauses = try await Building(seed: seed).play(visit).pauses
            tally.pauses += pauses
            for pause in 0..<pauses {
                for upset in Upset.allCases {
                    let building = try await Building(seed: seed, upset: upset, at: pause).play(visit)
                    #expect(building.breaches == [], "seed \(seed), \(upset) at pause \(pause): \(building.diary)")
                    tally.turnedAway += building.hasRefused ? 1 : 0
                    tally.arrived += building.hasArrived ? 1 : 0
                }
            }
        }
        #expect(tally.pauses >= 8 && tally.turnedAway >= 3 && tally.arrived >= 3, "\(tally)")
    }
}

@MainActor
private final class Building: NavigationHost {
    final class Door {
        let name: String

        init(_ name: String) { self.name = name }
    }

    struct Hall: Route { static let pattern = "/hall" }
    struct Floor: Route {
        static let pattern = "/floor"
        var parent: (any Route)? { Hall() }
    }
    struct Office: Route {
        static let pattern = "/office"
        var parent: (any Route)? { Floor() }
    }

    static let wings = ["/lobby", "/hall", "/vault", "/annex"]
    static let locked = ["/hall", "/vault", "/floor", "/office", "/lab", "/bell"]

    let router = Router()
    let inner = MemoryHost()
    var connection: HostConnection?
    weak var navigator: Navigator?
    var random: SeededGenerator
    /// The locks that each badge does not open. Badge 0 opens all.
    var shut: [Set<String>] = [[]]
    var badge = 0
    /// The door at which the visitor must go to the desk first, and gets another badge.
    var asksAtDesk: String?
    var desk: Screen<RouteRequest>?
    let upset: FreshAnswerModelTests.Upset?
    let upsetPause: Int
    var isWatching = false
    var isRechecked = false
    var pauses = 0
    var hasRefused = false
    var hasArrived = false
    var breaches: [String] = []
    var diary: [String] = []

    init(seed: UInt64, upset: FreshAnswerModelTests.Upset? = nil, at moment: Int = 0) throws {
        random = SeededGenerator(seed: seed)
        self.upset = upset
        upsetPause = moment
        let locks = Self.locked.flatMap { [$0 + " upper", $0 + " lower"] }
        shut.append(Set(locks.filter { _ in Int.random(in: 0..<3, using: &random) == 0 }))
        shut.append(Set(locks.filter { $0.hasSuffix(seed.isMultiple(of: 2) ? "upper" : "lower") }))
        shut.append([])
        asksAtDesk = [nil, "/hall", "/vault", "/floor"][Int(seed % 4)]
        for name in ["/lobby", "/annex", "/vault", "/lab", "/porch"] {
            try router.screen(name, exposed: .links) { [unowned self] _, screen in
                screen.onReopen = { [unowned self] _ in witness(name) }
                if name == "/porch" { screen.confirmLeaving = { [unowned self] in await pause("question") } }
                return await door(name)
            }
        }
        try router.screen(Hall.self) { [unowned self] _, _ in await door("/hall") }
        try router.screen(Floor.self) { [unowned self] _, _ in await door("/floor") }
        try router.screen(Office.self) { [unowned self] _, _ in await door("/office") }
        try router.screen("/desk") { [unowned self] _, screen in desk = screen }
        try router.screen("/side-desk") { _, _ in "side desk" }
        try router.action("/bell") { [unowned self] _ in
            witness("/bell")
            hasArrived = true
        }
        try router.action("/stranger") { _ in }
        try router.intercept("/stranger") { _ in .detour("/side-desk", options: Options(tab: 3)) }
        for lock in locks {
            let name = String(lock.prefix { $0 != " " })
            try router.intercept(name) { [unowned self] _ in
                let opens = !shut[badge].contains(lock)
                await pause(lock)
                if isWatching, asksAtDesk == name { return .detour("/desk") }
                hasRefused = hasRefused || !opens
                return opens ? .proceed : .deny
            }
        }
        router.onTrace = { _ in }
    }

    func play(_ visit: FreshAnswerModelTests.Visit) async throws -> Building {
        let navigator = Navigator(router: router, host: self)
        self.navigator = navigator
        navigator.deferTab("/vault")
        let call = try await prepare(visit, navigator)
        isWatching = true
        let visitor = Task {
            try await call()
            if visit != .action { hasArrived = true }
        }
        await navigator.idle()
        while let desk = desk.take() {
            await pause("desk", mayWait: false)
            await navigator.idle()
            asksAtDesk = nil
            badge = Int.random(in: 0..<4, using: &random)
            isRechecked = false
            desk.finish()
            await navigator.idle()
        }
        let outcome = await visitor.result
        await navigator.idle()
        isWatching = false
        if case .failure(let error) = outcome, !hasRefused { breaches.append("all locks opened, but: \(error)") }
        if isRechecked {
            for screen in inner.tree.screens { (inner.content(of: screen.id) as? Door).map { witness($0.name) } }
        }
        return self
    }

    private func prepare(_ visit: FreshAnswerModelTests.Visit, _ navigator: Navigator) async throws
        -> @MainActor () async throws -> Void
    {
        let wings = Self.wings
        if visit == .starting { return { try await navigator.start(in: "/vault", tabs: wings, source: .app) } }
        if visit == .restoring {
            let earlier = Navigator(router: router, host: MemoryHost())
            try await earlier.start(tabs: wings, source: .app)
            for url in ["/lab", "/floor"] {
                try await earlier.open(url, source: .app, options: Options(launch: .present))
            }
            return { try await navigator.start(tabs: wings, source: .app, restoring: earlier.saved) }
        }
        if visit == .beforeStart {
            navigator.receive("/lab", source: .link)
            return { try await navigator.start(in: "/lobby", source: .app) }
        }
        try await navigator.start(tabs: wings, source: .app)
        navigator.go("/stranger", source: .app)
        await navigator.idle()
        inner.tapTab(0)
        if visit == .reusing { try await navigator.open("/lab", source: .app) }
        let made = try await router.make("/lab", source: .app) as Any
        try await navigator.open(
            visit == .pastQuestion ? "/porch" : "/annex", source: .app, options: Options(launch: .present))
        return { [unowned self] in
            switch visit {
            case .screen: try await navigator.open("/lab", source: .app, options: Options(popTo: .root))
            case .action: navigator.go("/bell", source: .app)
            case .inTab: try await navigator.open("/lab", source: .app, options: Options(tab: 1))
            case .inDeferredTab: try await navigator.open("/lab", source: .app, options: Options(tab: 2))
            case .onParents: try await navigator.open(Office(), options: Options(launch: .rebuild))
            case .pastQuestion: try await navigator.open("/lab", source: .app, options: Options(launch: .replace))
            case .reusing: try await navigator.open("/lab", source: .app, options: Options(reuse: .task(.clearTop)))
            case .choosing: try await navigator.open("/lab", source: .app) { _, _, _ in await self.door("/lab") }
            case .made: try await navigator.open(content: made, options: Options(tab: 1))
            case .selecting: try await navigator.select("/hall", source: .app)
            case .tapping: _ = inner.pullDown() && inner.tapTab(2)
            default: try await navigator.reset(to: "/vault", tabs: wings, source: .app)
            }
        }
    }

    private func door(_ name: String) async -> Door {
        await pause("building " + name)
        return Door(name)
    }

    private func witness(_ name: String) {
        if shut[badge].contains(where: { $0.hasPrefix(name + " ") }) { breaches.append("badge \(badge) at \(name)") }
    }

    /// A point at which the visitor waits. The upset happens at one of them.
    @discardableResult
    private func pause(_ place: String, mayWait: Bool = true) async -> Bool {
        guard isWatching, let navigator else { return true }
        diary.append(place)
        pauses += 1
        guard let upset, pauses == upsetPause + 1 else { return true }
        let next = 1 + (upsetPause + Int.random(in: 0..<2, using: &random) + (upset == .recheck ? 1 : 0)) % 3
        if upset == .strangersDetour {
            guard let annex = inner.tree.layers.first?.stacks.last, annex.screens.last?.url == "/side-desk" else {
                return true
            }
            badge = next
            try? await inner.perform(HostStep(change: .setStack(annex.screens.dropLast(), layer: 0, stack: 3)))
            connection?.treeDidChange()
            return true
        }
        let recheck = { @MainActor @Sendable [self] in
            badge = next
            isRechecked = true
            diary.append("recheck with badge \(next)")
            try? await navigator.recheck()
        }
        if upset == .recheckFromWithin, mayWait {
            await recheck()
        } else {
            Task.detached { await recheck() }
            await until { isRechecked }
        }
        return true
    }

    // MARK: The host, which sees what appears

    var tree: ScreenTree { inner.tree }

    func connect(_ connection: HostConnection) {
        self.connection = connection
        inner.connect(connection)
    }

    func settle() async {
        await pause("settling", mayWait: false)
    }

    func validate(_ content: Any, in kind: ScreenTree.Stack.Kind) {}

    func perform(_ step: HostStep) async throws {
        diary.append("\(step.change)")
        for case let door as Door in step.contents.values { witness(door.name) }
        if case .select(let wing, 0) = step.change, let first = tree.layers[0].stacks[wing].screens.first {
            (inner.content(of: first.id) as? Door).map { witness($0.name) }
        }
        try await inner.perform(step)
        await pause("transition", mayWait: false)
    }
}
