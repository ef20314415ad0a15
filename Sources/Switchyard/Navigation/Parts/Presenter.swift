/// What a request does when its turn comes.
@MainActor
struct Transition {
    var options: Options = Options()
    var asksCanLeave: Bool = true
    /// Edits a new plan. It is called again, with another, if the tree changes between two steps.
    var edit: @MainActor (inout Plan) throws -> Void
    /// Called when nothing can refuse a plan any more, before its first step.
    var willBegin: @MainActor (Plan) -> Void = { _ in }
}

/// Owns the host and the tree. It checks a plan, and gives the host its steps.
@MainActor
final class Presenter {
    /// How far a plan has got: to its end, or to something that must be dealt with before the request plans again.
    enum Progress {
        case done(Plan)
        /// Screens that were not built, because an earlier plan did without them.
        case unbuilt([ScreenRecord])
        /// A screen that leaves only if the user agrees.
        case consent(ScreenRecord)
        /// There has been a detour, a `recheck` or a `reset` since the guards answered.
        case oldAnswers
        /// Somebody else has changed the tree between two steps.
        case treeChanged
    }

    private let host: any NavigationHost
    private let screens: ScreenStore
    private let observedTree: ObservedValue<ScreenTree>
    /// The screens that the running step brings, which the host may not report yet.
    private var entering: Set<ScreenID> = []

    init(host: any NavigationHost, screens: ScreenStore) {
        self.host = host
        self.screens = screens
        observedTree = ObservedValue(host.tree)
    }

    var tree: ScreenTree {
        observedTree.value
    }

    /// Returns when no transition or gesture is under way, and the tree is the host's.
    func waitForHost() async {
        await host.settle()
        followHost()
    }

    /// Takes over the host's tree, and closes the screens that are no longer in it.
    func followHost() {
        let old = tree
        let new = host.tree
        guard new != old else { return }
        observedTree.change { $0 = new }
        for id in old.screens(missingFrom: new) where !entering.contains(id) { screens.didLeave(id) }
    }

    func validate(_ content: Any?, in kind: ScreenTree.Stack.Kind) throws {
        if let content { try host.validate(content, in: kind) }
    }

    /// Throws if a plan cannot be shown or a screen refuses to leave, and gives nil if it can be performed.
    func check(_ plan: Plan, of transition: Transition, consents: Set<ScreenID>) throws -> Progress? {
        guard !plan.tree.repeatsAScreen else {
            throw RoutingError(.cannotShow, "one screen would be in two places of \(plan.tree.withoutSecrets)")
        }
        let unbuilt = newcomers(among: plan.tree.screens).filter { $0.content == nil }
        guard unbuilt.isEmpty else { return .unbuilt(unbuilt) }
        for stack in plan.tree.layers.flatMap(\.stacks) {
            for record in newcomers(among: stack.screens) { try validate(record.content, in: stack.kind) }
        }
        guard transition.asksCanLeave else { return nil }
        let refusing = plan.leaving.filter { !consents.contains($0) }.compactMap { screens[$0] }.filter { !$0.canLeave }
        // The user is asked only if no other screen would refuse anyway.
        if let firm = refusing.first(where: { !$0.asksToLeave }) { throw RoutingError.refusal(by: firm) }
        return refusing.first.map { .consent($0) }
    }

    /// Gives the host a plan's steps. This is the only way to the host, and it stops if a guard's answer is old.
    func perform(_ plan: Plan, of transition: Transition, for journey: Journey) async throws -> Progress {
        guard journey.gatekeeper.isCurrent else { return .oldAnswers }
        transition.willBegin(plan)
        for id in plan.leaving { screens.tellOfLeaving(id) }
        defer { followHost() }
        let changes = plan.changes
        var expected: ScreenTree? = plan.old
        var hasShownNewcomer = false
        for (index, change) in changes.enumerated() {
            await host.settle()
            if hasShownNewcomer, case .present(let layer) = change {
                // Only restoring presents after it has shown something. Its layers go above whatever is there by now.
                followTopOfHost()
                guard tree.canPresent(layer) else { break }
                expected = nil
            } else {
                followHost()
                guard tree == expected else { return .treeChanged }
                expected = tree.applying(change)
            }
            guard journey.gatekeeper.isCurrent else { return .oldAnswers }
            let arriving = newcomers(among: change.screens)
            var step = HostStep(change: change, isAnimated: transition.options.animated ?? true)
            step.transition = index == changes.count - 1 ? transition.options.transition : nil
            step.style = arriving.first?.style ?? .automatic
            for record in arriving { step.contents[record.id] = record.content }
            try await perform(step, bringing: arriving, isRestoring: expected == nil)
            hasShownNewcomer = hasShownNewcomer || !arriving.isEmpty
            journey.parts.router.trace(.performed, journey.request, detail: change.description)
        }
        return .done(plan)
    }

    private func perform(_ step: HostStep, bringing arriving: [ScreenRecord], isRestoring: Bool) async throws {
        let ids = arriving.map(\.id)
        entering = Set(ids)
        for record in arriving { screens.enroll(record) }
        defer {
            if isRestoring { followTopOfHost() } else { followHost() }
            entering = []
            let lost = tree.lacking(ids)
            for record in arriving where lost.contains(record.id) { screens.withdraw(record) }
        }
        try await host.perform(step)
        let shown = host.tree
        guard shown.lacking(ids).isEmpty else {
            throw RoutingError(.cannotShow, "the host was told to \(step.change), but shows \(shown.withoutSecrets)")
        }
    }

    private func newcomers(among entries: [ScreenTree.Entry]) -> [ScreenRecord] {
        entries.compactMap { screens.record($0.id) }.filter { $0.life != .open }
    }

    /// Does what `followHost` does, but looks only at the top if the host has at most presented one more layer.
    /// Restoring many layers would otherwise take quadratic time.
    private func followTopOfHost() {
        let shown = host.tree.layers
        let count = tree.layers.count
        guard count > 0, (count...count + 1).contains(shown.count), shown[count - 1] == tree.layers.last else {
            return followHost()
        }
        if shown.count > count { observedTree.change { $0.layers.append(shown[count]) } }
    }
}
