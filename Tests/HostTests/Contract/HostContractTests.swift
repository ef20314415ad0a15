import Testing

@testable import Switchyard

// The simulator's bundle is no target of the package, and has the generator's source in it.
#if !SWITCHYARD_HOST_APP
    import SwitchyardTestSupport
#endif

#if SWITCHYARD_HOST_APP || SWITCHYARD_STAND_INS
    import Observation
#endif

/// The screens that may not leave. SwiftUI must hear of a change; a Mac's tests may run where Observation is missing.
#if SWITCHYARD_HOST_APP || SWITCHYARD_STAND_INS
    @Observable
#endif
private final class Locks {
    var screens: Set<ScreenID> = []
}

/// A host on its own, with closures in the navigator's place.
@MainActor private final class Bench {
    private final class Token {}

    private struct WeakToken {
        weak var token: Token?
    }

    let rig: any Rig
    let locks = Locks()
    var reported: ScreenTree?
    var refused: [[ScreenID]] = []
    var names: [ScreenID: String] = [:]
    private var tokens: [ScreenID: WeakToken] = [:]

    init(_ kind: HostKind) async {
        rig = await kind.makeRig()
        rig.host.connect(
            HostConnection(
                onChange: { [weak self] in self?.reported = self?.tree },
                mayLeave: { [weak self] in self?.locks.screens.contains($0) != true },
                onRefusal: { [weak self] in self?.refused.append($0) }))
    }

    var tree: ScreenTree { rig.host.tree }
    private var living: Set<ScreenID> { Set(tokens.filter { $0.value.token != nil }.keys) }

    func makeFinger() throws -> any Finger {
        try #require(rig as? any TouchRig).makeFinger()
    }

    /// Whether just the tree's screens are alive. The platform may keep one that left for a few frames more.
    func releasesWhatLeft() async -> Bool {
        for _ in 0..<30 where living != Set(tree.screens.map(\.id)) { await rig.rest() }
        return living == Set(tree.screens.map(\.id))
    }

    func step(_ change: HostStep.Change, animated: Bool = true) -> HostStep {
        var step = HostStep(change: change, isAnimated: animated)
        for entry in change.screens where tree.position(of: entry.id) == nil {
            let token = Token()
            (tokens[entry.id], names[entry.id]) = (WeakToken(token: token), entry.url)
            step.contents[entry.id] = rig.content(entry.url ?? "", token: token)
        }
        return step
    }

    func perform(_ change: HostStep.Change, animated: Bool = true) async throws {
        await rig.host.settle()
        try await rig.host.perform(step(change, animated: animated))
    }

    /// Shows `[a > b]* [c]`.
    static func withTabs(_ kind: HostKind) async throws -> Bench {
        let bench = await Bench(kind)
        try await bench.perform(.setRoot(layer(["a", "b"], ["c"])))
        await bench.rig.rest()
        return bench
    }
}

@MainActor private final class User {
    var answers: [Bool]

    init(answers: [Bool]) {
        self.answers = answers
    }

    func answer() -> Bool { answers.removeFirst() }
}

private func layer(_ stacks: [String]...) -> ScreenTree.Layer {
    ScreenTree.Layer(stacks.map { ScreenTree.Stack($0.map { ScreenTree.Entry(url: $0) }) })
}

/// What every `NavigationHost` must do. The time limit allows for real animations.
@MainActor @Suite(.timeLimit(.minutes(15))) struct HostContractTests {
    @Test(arguments: HostKind.allCases) func beginsEmptyAndSettled(kind: HostKind) async {
        let bench = await Bench(kind)
        await bench.rig.host.settle()
        #expect(bench.tree == ScreenTree())
    }

    @Test(arguments: HostKind.allCases, [1, 2] as [UInt64])
    func anyStepGivesItsTreeShowsItsTopAndReleasesWhatLeft(kind: HostKind, seed: UInt64) async throws {
        var random = SeededGenerator(seed: seed)
        let bench = try await Bench.withTabs(kind)
        for number in 0..<150 {
            let change = randomChange(of: bench.tree, number, &random)
            let expected = try #require(bench.tree.applying(change))
            try await bench.perform(change, animated: .random(using: &random))
            try #require(bench.tree == expected, "step \(number): \(change)")
            await bench.rig.rest()
            try #require(bench.rig.visibleName == expected.top.flatMap { bench.names[$0.id] }, "\(change)")
            try #require(await bench.releasesWhatLeft(), "step \(number): \(change)")
        }
        #expect(bench.rig.complaints == [])
    }

    @Test(arguments: HostKind.allCases, [true, false])
    func aStepIsOnScreenWhenItEnds(kind: HostKind, animated: Bool) async throws {
        let bench = try await Bench.withTabs(kind)
        let changes: [(HostStep.Change, String)] = [
            (.setStack(bench.tree.layers[0].stacks[0].screens + [.init(url: "x")], layer: 0, stack: 0), "x"),
            (.select(stack: 1, layer: 0), "c"), (.present(layer(["m"])), "m"), (.dismiss(fromLayer: 1), "c"),
        ]
        for (change, name) in changes {
            try await bench.perform(change, animated: animated)
            #expect(bench.rig.visibleName == name, "\(change)")
        }
    }

    @Test(arguments: HostKind.allCases) func refusesAStepThatDoesNotFitOrLacksContent(kind: HostKind) async throws {
        let bench = try await Bench.withTabs(kind)
        let misfits: [HostStep.Change] = [
            .dismiss(fromLayer: 0), .dismiss(fromLayer: 1), .select(stack: 2, layer: 0), .select(stack: -1, layer: 0),
            .setStack([], layer: 0, stack: 0), .setStack([.init(url: "x")], layer: 1, stack: 0), .present(layer([])),
        ]
        for step in misfits.map({ bench.step($0) }) + [HostStep(change: .present(layer(["x"])))] {
            await #expect(throws: (any Error).self, "\(step.change)") { try await bench.rig.host.perform(step) }
        }
        #expect(bench.tree.description == "[a > b]* [c]")
    }

    @Test(arguments: HostKind.allCases) func keepsTheOldTreeUntilATransitionHasEnded(kind: HostKind) async throws {
        let bench = try await Bench.withTabs(kind)
        bench.rig.holdsTransitions = true
        let presenting = Task { try await bench.perform(.present(layer(["m"]))) }
        await bench.rig.transitionHeld()
        let settling = Task {
            await bench.rig.host.settle()
            return bench.tree.description
        }
        await #expect(throws: (any Error).self) {
            try await bench.rig.host.perform(HostStep(change: .select(stack: 1, layer: 0)))
        }
        #expect(bench.tree.description == "[a > b]* [c]")
        bench.rig.holdsTransitions = false
        #expect(await settling.value == "[a > b]* [c] | [m]")
        try await presenting.value
    }

    @Test(arguments: HostKind.touchable, [true, false])
    func followsAGestureOnlyIfItCompletes(kind: HostKind, completes: Bool) async throws {
        let bench = try await Bench.withTabs(kind)
        let finger = try bench.makeFinger()
        try await bench.perform(.present(layer(["m", "n"])))
        for (begin, after) in [(finger.beginSwipeBack, " | [m]"), (finger.beginPullDown, "")] {
            let before = bench.tree
            #expect(begin())
            #expect(bench.tree == before)
            finger.endGesture(completing: completes)
            await bench.rig.rest()
            if completes {
                #expect(bench.reported?.description == "[a > b]* [c]" + after)
            } else {
                #expect(bench.tree == before)
            }
            #expect(await bench.releasesWhatLeft())
        }
    }

    @Test(arguments: HostKind.touchable) func asksBeforeAGestureBegins(kind: HostKind) async throws {
        let bench = try await Bench.withTabs(kind)
        let finger = try bench.makeFinger()
        let modal = layer(["m", "n"])
        try await bench.perform(.present(modal))
        bench.locks.screens = [modal.screens[1].id]
        await bench.rig.rest()
        #expect(!finger.beginSwipeBack())
        #expect(!finger.beginPullDown())
        bench.locks.screens = [modal.screens[0].id]
        await bench.rig.rest()
        #expect(!finger.beginPullDown())
        #expect(finger.beginSwipeBack())
        finger.endGesture(completing: false)
    }

    @Test(arguments: HostKind.touchable) func reportsATapOnATab(kind: HostKind) async throws {
        let bench = try await Bench.withTabs(kind)
        let finger = try bench.makeFinger()
        finger.tapTab(1)
        await bench.rig.rest()
        #expect(bench.reported?.description == "[a > b] [c]*")
        #expect(!finger.beginSwipeBack())
        #expect(bench.rig.complaints == [])
    }

    @Test(arguments: HostKind.touchable)
    func aTapOnTheSelectedTabGoesBackOnlyIfAllThatItRemovesMayLeave(kind: HostKind) async throws {
        let bench = await Bench(kind)
        let root = layer(["a", "b", "c"], ["d"])
        let ids = root.screens.map(\.id)
        try await bench.perform(.setRoot(root))
        let finger = try bench.makeFinger()
        for (locked, tree) in [(1, "[a > b > c]* [d]"), (0, "[a]* [d]")] {
            bench.locks.screens = [ids[locked]]
            await bench.rig.rest()
            finger.tapTab(0)
            await bench.rig.rest()
            #expect(bench.tree.description == tree)
        }
        #expect(bench.refused == [[ids[1], ids[2]]])
        #expect(bench.rig.visibleName == "a" && bench.rig.complaints == [])
    }

    enum Exit: CaseIterable {
        case backButton, pullDown, selectedTab
    }

    @Test(arguments: HostKind.touchable, Exit.allCases)
    func asksTheUserWhoTriesToLeaveAndObeysTheAnswer(kind: HostKind, exit: Exit) async throws {
        guard exit != .backButton || kind.hearsTheBackButton else { return }
        let (rig, router) = (await kind.makeRig(), Router())
        let finger = try #require(rig as? any TouchRig).makeFinger()
        let user = User(answers: [false, true])
        try router.screen("/<name>") { request, screen in
            if request["name"] == "form" { screen.confirmLeaving = { user.answer() } }
            return rig.content(request["name"] ?? "", token: nil)
        }
        let navigator = Navigator(router: router, host: rig.host)
        try await navigator.start(tabs: ["/a", "/b"], source: .app)
        try await navigator.open("/form", source: .app, options: Options(launch: exit == .pullDown ? .present : .push))
        if exit != .backButton { try await navigator.open("/above", source: .app) }
        let before = navigator.tree.description
        for (unanswered, tree) in [(1, before), (0, "[/a]* [/b]")] {
            await rig.rest()
            switch exit {
            case .backButton: finger.tapBack()
            case .pullDown: #expect(!finger.beginPullDown())
            case .selectedTab: finger.tapTab(0)
            }
            await rig.rest()
            await navigator.idle()
            #expect(user.answers.count == unanswered)
            #expect(navigator.tree.description == tree)
        }
        #expect(rig.visibleName == "a" && rig.complaints == [])
    }

    @Test(arguments: HostKind.allCases) func reportsAnAlertUnderOneIdentity(kind: HostKind) async throws {
        let bench = try await Bench.withTabs(kind)
        bench.rig.showAlert()
        await bench.rig.rest()
        #expect(bench.reported?.description == "[a > b]* [c] | (alert)")
        #expect(bench.tree == bench.reported)
        await #expect(throws: (any Error).self) { try await bench.perform(.present(layer(["m"]))) }
        try await bench.perform(.dismiss(fromLayer: 1))
        #expect(bench.tree.description == "[a > b]* [c]")
    }

    @Test(arguments: HostKind.allCases) func carriesANavigatorsFlow(kind: HostKind) async throws {
        let (rig, router) = (await kind.makeRig(), Router())
        try router.screen("/<name>") { request, _ in rig.content(request["name"] ?? "", token: nil) }
        let navigator = Navigator(router: router, host: rig.host)
        try await navigator.start(tabs: ["/a", "/b"], source: .app)
        await rig.rest()
        rig.showAlert()
        navigator.go("/c", source: .app)
        navigator.go("/d", source: .app, options: Options(launch: .present(.fullScreen)))
        navigator.go("/e", source: .app)
        navigator.go("/f", source: .app, options: Options(launch: .present(inNewStack: false)))
        await navigator.idle()
        #expect(navigator.tree.description == "[/a > /c]* [/b] | [/d > /e] | /f")

        let (other, saved) = (await kind.makeRig(), navigator.saved)
        let restored = Navigator(router: router, host: other.host)
        try await restored.start(tabs: ["/a", "/b"], source: .app, restoring: saved)
        #expect(restored.tree.description == navigator.tree.description)
        #expect(other.visibleName == "f")

        try await navigator.open("/g", source: .app, options: Options(tab: 1))
        #expect(navigator.tree.description == "[/a > /c] [/b > /g]*")
        #expect(rig.visibleName == "g")
        #expect(restored.tree.layers.count == 3, "each window has its own screens")
        #expect(rig.complaints + other.complaints == [])
    }

    @Test(arguments: HostKind.allCases) func reportsEachScreensTypedRoute(kind: HostKind) async throws {
        struct Page: Route {
            static let pattern = "/page/<number>"
            var number: Int
        }
        let (rig, router) = (await kind.makeRig(), Router())
        try router.screen(Page.self) { page, _ in rig.content("\(page.number)", token: nil) }
        let navigator = Navigator(router: router, host: rig.host)
        try await navigator.start(tabs: [Page(number: 1), Page(number: 2)])
        try await navigator.open("/page/3", source: .app)
        try await navigator.open(Page(number: 4), options: Options(reuse: .top))
        #expect(navigator.tree.screens.map { ($0.route as? Page)?.number } == [1, 4, 2])
    }

    @Test(arguments: HostKind.touchable) func showsADeferredTabOnATapAndHidesItOnARecheck(kind: HostKind) async throws {
        let (rig, router) = (await kind.makeRig(), Router())
        try router.screen("/<name>") { request, _ in rig.content(request["name"] ?? "", token: nil) }
        let navigator = Navigator(router: router, host: rig.host)
        navigator.deferTab("/b")
        try await navigator.start(tabs: ["/a", "/b"], source: .app)
        await rig.rest()
        for (name, tree) in [("b", "[/a] [/b]*"), ("c", "[/a] [/b]* | [/c]")] {
            try #require(rig as? any TouchRig).makeFinger().tapTab(1)
            await rig.rest()
            await navigator.idle()
            #expect(navigator.tree.description == tree && rig.visibleName == name)
            try router.intercept("/b") { _ in .detour("/c", options: Options(launch: .present)) }
            try await navigator.recheck()
            await rig.rest()
        }
        try await navigator.back()
        await navigator.idle()
        #expect(navigator.tree.description == "[/a]* [/b]" && rig.visibleName == "a" && rig.complaints == [])
    }

    private func randomChange(of tree: ScreenTree, _ number: Int, _ random: inout SeededGenerator) -> HostStep.Change {
        let index = Int.random(in: tree.layers.indices, using: &random)
        let stack = Int.random(in: tree.layers[index].stacks.indices, using: &random)
        var screens = tree.layers[index].stacks[stack].screens
        var fresh = layer(["p\(number)", "q\(number)"], ["r\(number)"])
        fresh.selection = .random(in: 0...1, using: &random)
        let single = ScreenTree.Layer([ScreenTree.Stack([.init(url: "s\(number)")], kind: .single)])
        fresh = [fresh, layer(["t\(number)"]), single].randomElement(using: &random) ?? fresh

        switch Int.random(in: 0..<8, using: &random) {
        case 0: return index > 0 ? .dismiss(fromLayer: index) : .present(fresh)
        case 1: return tree.layers.count > 1 ? .dismiss(fromLayer: tree.layers.count - 1) : .setRoot(fresh)
        case 2: return .present(fresh)
        case 3: return .select(stack: stack, layer: index)
        case _ where tree.layers[index].stacks[stack].kind == .single, 4: screens[0].url = "u\(number)"
        case 5: screens.append(.init(url: "v\(number)"))
        case 6: screens = Array(screens.prefix(.random(in: 1...screens.count, using: &random)))
        default: screens = (screens.dropFirst() + [.init(url: "w\(number)")]).shuffled(using: &random)
        }
        return .setStack(screens, layer: index, stack: stack)
    }
}
