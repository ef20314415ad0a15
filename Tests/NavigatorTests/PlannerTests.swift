import Testing

@testable import Switchyard

/// Tries the planner on every small tree, and checks each plan against rules that are stated apart from it.
struct PlannerTests {
    typealias Entry = ScreenTree.Entry

    /// Where a request starts from, as its `from`, `tab` and `popTo` say.
    struct Start {
        enum Tab: Equatable {
            case index(Int)
            case startingWith(ScreenID)
        }

        var from: ScreenID?
        var tab: Tab?
        var popTo: ScreenID?

        /// Nil if the plan fails.
        func plan(_ arrival: Arrival? = nil, in tree: ScreenTree) -> Plan? {
            var plan = Plan(tree)
            do {
                if let from { try plan.reveal(from, clearing: arrival?.launch == .replace) }
                if case .index(let index) = tab { try plan.selectTab(index) }
                if case .startingWith(let id) = tab { try plan.selectTab(startingWith: [id]) }
                if let popTo { try plan.goBack(to: [popTo]) }
                if let arrival { try plan.open(arrival) }
                return plan
            } catch {
                return nil
            }
        }
    }

    static let launches: [Options.Launch.Kind] = [
        .push, .automatic, .replace, .root, .rebuild, .present(.automatic, inNewStack: true),
        .present(.automatic, inNewStack: false),
    ]
    static let reuses: [Options.Reuse.Scope] = [.top, .task(.clearTop), .task(.moveToTop), .single]

    /// Every tree of up to `limit` screens, with at most two tabs in a layer and perhaps an alert on top.
    static func trees(upTo limit: Int) -> [ScreenTree] {
        let screen = Entry()
        let stacks =
            (1...limit).map { ScreenTree.Stack(Array(repeating: screen, count: $0)) } + [.init([screen], kind: .single)]
        var layers = stacks.map { ScreenTree.Layer([$0]) }
        for left in stacks {
            for right in stacks { layers += (0...1).map { ScreenTree.Layer([left, right], selection: $0) } }
        }
        func grown(_ base: [ScreenTree.Layer], room: Int) -> [[ScreenTree.Layer]] {
            let alert = base.isEmpty || room == 0 ? [] : [base + [.init([.init([screen], kind: .alert)])]]
            let fitting = layers.filter { $0.screens.count <= room }
            return [base] + alert + fitting.flatMap { grown(base + [$0], room: room - $0.screens.count) }
        }
        let adoptedEmptyStack = [ScreenTree.Layer([.init([])])]
        return (grown([], room: limit) + [adoptedEmptyStack]).map { shape in
            var (tree, count) = (ScreenTree(shape), 0)
            for layer in shape.indices {
                for stack in shape[layer].stacks.indices {
                    tree.layers[layer].stacks[stack].screens = shape[layer].stacks[stack].screens.map { _ in
                        count += 1
                        return Entry(url: "/\(count)")
                    }
                }
            }
            return tree
        }
    }

    /// Every `from`, with every `tab`, with every `popTo`, including those that name nothing.
    static func startingPoints(in tree: ScreenTree) -> [Start] {
        let ids = tree.screens.map(\.id) + [ScreenID()]
        let tabs: [Start.Tab?] = [nil, .index(0), .index(1)] + ids.map { .startingWith($0) }
        let screens: [ScreenID?] = [nil] + ids
        return screens.flatMap { from in
            tabs.flatMap { tab in screens.map { Start(from: from, tab: tab, popTo: $0) } }
        }
    }

    /// Each launch, with each reuse of each screen and of all, and for rebuilding with each kind of parents.
    static func forEachRequest(in tree: ScreenTree, keepingTab: Bool = false, _ body: (Arrival) -> Void) {
        let ids = tree.screens.map(\.id)
        let alikes = Set(ids.map { Set([$0]) } + [Set(ids)])
        let entry = Entry(url: "/new")
        for launch in launches {
            for urls in launch == .rebuild ? [[], ["/1"], ["/2"], ["/1", "/2"], ["/other", "/1"]] : [[]] {
                let parents = urls.map { Entry(url: $0) }
                body(Arrival(entry: entry, launch: launch, alike: Set(ids), parents: parents, keepsTab: keepingTab))
            }
            for reuse in reuses {
                for alike in alikes {
                    body(Arrival(entry: entry, launch: launch, reuse: reuse, alike: alike, keepsTab: keepingTab))
                }
            }
        }
    }

    static func leads(_ plan: Plan, from tree: ScreenTree) -> Bool {
        var current = tree
        for change in plan.changes {
            guard let next = current.applying(change), next != current else { return false }
            current = next
        }
        return current == plan.tree
    }

    /// The first rule that a request with no `from`, `tab` or `popTo` breaks.
    static func brokenRule(_ arrival: Arrival, in tree: ScreenTree) -> String? {
        let base = ScreenTree(tree.layers.filter { $0.selectedStack?.kind != .alert })
        let searched =
            switch arrival.reuse {
            case .never: [Entry]()
            case .top: base.visiblePath.suffix(1).map { $0 }
            case .task: base.visiblePath
            case .single: base.screens
            }
        let reused = searched.last { arrival.alike.contains($0.id) }?.id
        guard let plan = Start().plan(arrival, in: tree) else {
            let lacksStack =
                base.screens.isEmpty ? false : base.layers.flatMap(\.stacks).contains { $0.kind == .single }
            return reused == nil && lacksStack && [.push, .replace, .rebuild].contains(arrival.launch)
                ? nil : "it fails only for want of a stack"
        }
        guard leads(plan, from: tree) else { return "the steps lead to the new tree" }
        guard plan.reused == reused else { return "the topmost screen in reach is reused" }
        guard plan.tree.top == Entry(id: reused ?? arrival.entry.id, url: "/new") else { return "it ends on top" }
        let (before, after) = (base.visiblePath.map(\.id), plan.tree.visiblePath.map(\.id))
        let leaving = base.screens(missingFrom: plan.tree)
        if let reused, let place = base.position(of: reused) {
            let stack = base.layers[place.layer].stacks[place.stack].screens
            let above = arrival.reuse == .task(.moveToTop) ? [] : Array(stack[(place.index + 1)...])
            let covering = above + base.layers[(place.layer + 1)...].flatMap(\.screens)
            return leaving == covering.reversed().map(\.id) && plan.tree.screens(missingFrom: base).isEmpty
                ? nil : "reuse removes what covers the screen, and adds nothing"
        }
        switch arrival.launch {
        case .root:
            return plan.tree.screens == [arrival.entry] ? nil : "a root is alone"
        case .replace:
            return leaving == before.suffix(1) && after.dropLast() == before.dropLast()
                ? nil : "only the top is replaced"
        case .rebuild:
            let chain = (arrival.parents + [arrival.entry]).map(\.url)
            let urls = plan.tree.visiblePath.map(\.url)
            let tabRoots = { (tree: ScreenTree) in tree.layers.first?.stacks.map({ $0.screens.first?.url }) ?? [] }
            let isRight =
                tabRoots(base).count > 1
                ? tabRoots(base) == tabRoots(plan.tree) && urls.suffix(chain.count) == chain : urls == chain
            return isRight && plan.tree.layers.count == 1 ? nil : "it lies on its parents, and tabs stay"
        case .push, .automatic, .present, .withoutShowing:
            let pushes =
                [.push, .automatic].contains(arrival.launch) && base.layers.last?.selectedStack?.kind == .navigation
            let isRight =
                after.dropLast() == before[...] && plan.tree.layers.count == base.layers.count + (pushes ? 0 : 1)
            return isRight && leaving.isEmpty ? nil : "it goes on top of all that was there"
        }
    }

    @Test func everyLaunchWithEveryReuse() {
        var (count, faults) = (0, [String]())
        for tree in Self.trees(upTo: 4) {
            Self.forEachRequest(in: tree) { arrival in
                count += 1
                if let rule = Self.brokenRule(arrival, in: tree) {
                    faults.append("\(rule): \(tree), \(arrival)")
                }
            }
        }
        #expect(faults.first == nil, "\(faults.count) of \(count)")
        #expect(count > 30_000)
    }

    /// Starting points that lead to the same tree are alike for the launch, so one of each kind meets every request.
    @Test func everyStartingPointWithEveryRequest() {
        var (count, faults) = (0, [String]())
        for tree in Self.trees(upTo: 3) {
            var reached: Set<[AnyHashable]> = []
            for start in Self.startingPoints(in: tree) {
                count += 1
                guard let move = start.plan(in: tree) else {
                    let plan = start.plan(Arrival(entry: Entry()), in: tree)
                    if plan != nil { faults.append("opens from nowhere: \(tree), \(start)") }
                    continue
                }
                if !Self.leads(move, from: tree) || !Self.arrives(move, at: start, in: tree) {
                    faults.append("wrong move: \(tree), \(start)")
                }
                guard reached.insert([move.tree, start.from, start.tab == nil]).inserted else { continue }
                Self.forEachRequest(in: tree, keepingTab: start.tab != nil) { arrival in
                    count += 1
                    let plan = start.plan(arrival, in: tree)
                    var rest = arrival
                    rest.keepsTab = false
                    let isSum =
                        !(rest.launch == .replace && start.from != nil || rest.launch == .rebuild && start.tab != nil)
                    if plan.map({ !Self.leads($0, from: tree) || $0.tree.top?.url != "/new" }) == true
                        || isSum && plan?.tree != Start().plan(rest, in: move.tree)?.tree
                    {
                        faults.append("wrong plan: \(tree), \(start), \(arrival)")
                    }
                }
            }
        }
        #expect(faults.first == nil, "\(faults.count) of \(count)")
        #expect(count > 30_000)
    }

    /// Whether a move shows what the last of its directions names, and adds nothing.
    static func arrives(_ move: Plan, at start: Start, in tree: ScreenTree) -> Bool {
        let visible = move.tree.layers.last?.selectedStack?.screens.map(\.id) ?? []
        guard move.tree.screens(missingFrom: tree).isEmpty else { return false }
        switch (start.popTo, start.tab, start.from) {
        case (let anchor?, _, _): return visible.last == anchor
        case (nil, .index(let index), _): return move.tree.layers.last?.selection == index
        case (nil, .startingWith(let id), _): return visible.first == id
        case (nil, nil, let from?): return visible.contains(from)
        case (nil, nil, nil): return move.tree == tree
        }
    }

    @Test func closingEveryScreen() {
        for tree in Self.trees(upTo: 4) {
            for entry in tree.screens {
                let place = tree.position(of: entry.id)!
                var plan = Plan(tree)
                guard (try? plan.close(entry.id)) != nil else {
                    #expect(place.layer == 0 && place.index == 0, "\(entry) in \(tree)")
                    continue
                }
                let beneath =
                    tree.layers[..<place.layer].flatMap(\.screens)
                    + tree.layers[place.layer].stacks[place.stack].screens[..<place.index]
                #expect(
                    Self.leads(plan, from: tree) && plan.tree.position(of: entry.id) == nil
                        && beneath.allSatisfy(plan.tree.screens.contains), "\(entry) in \(tree)")
            }
        }
    }

    @Test func replacingEveryTreeWithEveryOther() {
        let others = Self.trees(upTo: 3).filter { !$0.screens.isEmpty }
        for tree in Self.trees(upTo: 2) {
            for new in others {
                var plan = Plan(tree)
                plan.replaceAll(with: new.layers)
                #expect(plan.tree == new && Self.leads(plan, from: tree), "\(tree) to \(new)")
            }
        }
    }

    @Test func stepsThatDoNotFitAreRefused() {
        let (screen, layer) = (Entry(), ScreenTree.Layer([.init([Entry()])]))
        let tree = ScreenTree([.init([.init([screen])]), .init([.init([Entry()], kind: .alert)])])
        let misfits: [HostStep.Change] = [
            .dismiss(fromLayer: 0), .dismiss(fromLayer: 2), .setRoot(layer), .present(layer),
            .select(stack: 1, layer: 0),
            .setStack([], layer: 0, stack: 0), .setStack([screen, screen], layer: 0, stack: 0),
            .setStack([Entry()], layer: 1, stack: 0), .setStack([Entry()], layer: -1, stack: 0),
        ]
        for change in misfits { #expect(tree.applying(change) == nil, "\(change)") }
    }
}
