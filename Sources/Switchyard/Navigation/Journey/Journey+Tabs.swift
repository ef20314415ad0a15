// Going to a tab: asking the guards of its first screen, and building that screen if another stands in for it.
extension Journey {
    /// Asks the guards of a tab's first screen with its own request, unless `admitted` has just passed those very ones.
    func admit(tabOf first: ScreenRecord, after admitted: Resolution? = nil, mayRedirect: Bool = false) async throws
        -> Bool
    {
        if let admitted {
            if parts.tabs.isStandIn(first, for: admitted) { return try await fill(first, with: admitted) }
            if !first.isPlaceholder, first.resolution?.key == admitted.key { return true }
        }
        if first.role == .redirected, let own = await admitHome(of: first) { return try await fill(first, with: own) }
        guard let shown = first.state.resolution else { return true }
        let passage = Passage.again(shown, afresh: first.isPlaceholder, in: parts.router)
        do {
            return try await admit(tabOf: first, along: passage, allowing: mayRedirect ? .all : .detours)
        } catch {
            guard error.code == .notFound else { throw error }
            // The tab's route has been removed. As `notFound`, `recover` would take that for the request's own miss.
            throw RoutingError(wrapping: error, as: .cannotShow, from: "the tab \(shown.name)")
        }
    }

    /// Asks a passage's guards for a tab. If the tab has a placeholder, the screen that they admit takes its place.
    func admit(tabOf first: ScreenRecord, along passage: Passage, allowing leeway: Gatekeeper.Leeway)
        async throws(RoutingError) -> Bool
    {
        try await concluding(passage) {
            let resolution = try await gatekeeper.admitToRoute(passage, allowing: leeway)
            guard first.isPlaceholder else { return true }
            return try await fill(first, with: resolution, isRedirected: passage.wasRedirected)
        } result: { isDone in
            isDone ? () : nil
        }
    }

    /// Asks the guards of the screen that a stand-in replaces. Nil unless they agree without a detour or a redirect.
    func admitHome(of standIn: ScreenRecord) async -> Resolution? {
        guard let home = standIn.home else { return nil }
        return try? await gatekeeper.admitToRoute(.again(home, afresh: true, in: parts.router))
    }

    /// Puts a screen that has passed its guards in the place of one that stands in. The screens above it stay.
    func fill(_ standIn: ScreenRecord, with resolution: Resolution, isRedirected: Bool = false) async throws -> Bool {
        guard standIn.life == .open else { return true }
        let record = track(parts.screens.draft(resolution, home: standIn.home, role: isRedirected ? .redirected : .own))
        let transition = Transition(options: Options(animated: false), asksCanLeave: request.verb != .recheck) {
            $0.exchange(standIn.id, for: record.entry)
        }
        guard try await build([record]) else { return false }
        return try await carryOut(transition) != nil
    }

    /// Drafts a tab's placeholder. Throws if the host cannot show it.
    func placeholder(for home: Resolution, role: ScreenRecord.Role) throws -> ScreenRecord {
        let record = track(parts.screens.draft(home, role: role))
        parts.screens.give(parts.tabs.placeholderMaker(for: home)?() ?? BlankScreen(), to: record)
        try parts.presenter.validate(record.content, in: .navigation)
        return record
    }

    // MARK: Selecting

    /// False if a redirect, a rewrite or a recovery has sent `select` to a screen that no tab shows. That screen is
    /// then opened like any other.
    func selectsTab(for resolution: Resolution, on passage: Passage) -> Bool {
        guard let first = parts.tabs.firstScreen(like: resolution) else {
            return passage.turns.allSatisfy { $0 == .detour }
        }
        return !passage.wasRedirected || first.resolution?.key == resolution.key
    }

    func select(_ resolution: Resolution, options: Options) async throws -> Bool {
        let tabs = parts.tabs
        if let first = tabs.firstScreen(like: resolution), try await !admit(tabOf: first, after: resolution) {
            return false
        }
        let transition = Transition(options: options) { plan in
            try plan.selectTab(startingWith: tabs.firstScreen(like: resolution).map { [$0.id] } ?? [])
        }
        guard try await carryOut(transition) != nil else { return false }
        tabs.firstScreen(like: resolution)?.state.jump(toFragmentOf: resolution.request, animated: options.animated)
        return true
    }

    /// As after a tap, a placeholder gives way to the screen to which its guards redirect.
    func select(tab index: Int, animated: Bool) async throws {
        try await untilDone {
            if let first = parts.firstScreen(of: .index(index)),
                try await !admit(tabOf: first, mayRedirect: first.isPlaceholder)
            {
                return false
            }
            return try await carryOut(parts.move(Options(tab: .index(index), animated: animated))) != nil
        }
    }

    /// Asks the guards of a placeholder that the user sees. If they refuse, the tab selected before comes back.
    func enterTab(at placeholder: ScreenRecord) async throws {
        do {
            try await untilDone { try await admit(tabOf: placeholder, mayRedirect: true) }
        } catch {
            gatekeeper.forgetAnswers()
            let back = Transition { [tabs = parts.tabs] plan in
                guard plan.tree.layers.first?.selectedStack?.screens.last?.id == placeholder.id else { return }
                plan.selectBeneathModals(tabs.usableTab(in: plan.tree))
            }
            _ = try await carryOut(back)
            throw error
        }
    }
}
