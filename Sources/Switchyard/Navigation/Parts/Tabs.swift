/// The content of a tab whose guards have not agreed, unless the app gives its own. The Apple hosts show an empty
/// screen.
public struct BlankScreen: Sendable {
    /// Creates the content.
    public init() {}
}

/// Knows which tab a request means, which tabs are deferred, and which one the user has chosen.
///
/// A window without tabs counts as one tab.
@MainActor
final class Tabs {
    private let router: Router
    private let screens: ScreenStore
    private let presenter: Presenter
    private var deferred: [(first: Destination, placeholder: @MainActor () -> Any)] = []
    /// The screen that was on top of the root layer when the last transition had ended.
    private var lastTop: ScreenID?
    /// The first screen of the tab to go back to if the guards of a newly chosen one refuse.
    private var lastUsable: ScreenID?

    init(router: Router, screens: ScreenStore, presenter: Presenter) {
        self.router = router
        self.screens = screens
        self.presenter = presenter
    }

    // MARK: Placeholders

    func deferTab(_ first: Destination, placeholder: @escaping @MainActor () -> Any) {
        deferred.append((first, placeholder))
    }

    /// What makes the placeholder of a tab. Nil unless the tab is deferred.
    func placeholderMaker(for home: Resolution) -> (@MainActor () -> Any)? {
        deferred.last { router.find($0.first)?.key == home.key }?.placeholder
    }

    /// The placeholder that has come to the top of the root layer since the last call, if one has.
    func takeChosenPlaceholder() -> ScreenRecord? {
        guard let stack = presenter.tree.layers.first?.selectedStack, let first = stack.screens.first else {
            return nil
        }
        let previous = lastTop
        lastTop = stack.screens.last?.id
        guard let placeholder = screens[first.id], placeholder.isPlaceholder else {
            lastUsable = first.id
            return nil
        }
        return lastTop == first.id && previous != first.id ? placeholder : nil
    }

    /// Keeps a placeholder whose guards have just answered from counting as newly chosen.
    func markAnswered(_ placeholder: ScreenRecord) {
        lastTop = placeholder.id
    }

    /// The index of the tab to show in place of one that cannot be: the one that was chosen last, or else the first.
    func usableTab(in tree: ScreenTree, without unusable: Set<ScreenID> = []) -> Int? {
        let firsts = tree.layers.first?.stacks.map { $0.screens.first?.id } ?? []
        let usable = firsts.indices.filter { index in
            firsts[index].map { !unusable.contains($0) && screens[$0]?.isPlaceholder != true } ?? false
        }
        return usable.first { firsts[$0] == lastUsable } ?? usable.first
    }

    // MARK: Which tab a request means

    /// The first screens of the root layer's stacks.
    var roots: [ScreenRecord] {
        presenter.tree.layers.prefix(1).flatMap(\.firstScreens).compactMap { screens[$0] }
    }

    /// The ``roots``, and the first screens of any tabs in modal layers.
    var firstScreens: [ScreenRecord] {
        presenter.tree.firstScreens.compactMap { screens[$0] }
    }

    /// The first screen of the tab that `select` or `Options.tab` means. If several tabs have that path and the query
    /// fits none of them, the first is meant.
    func firstScreen(like wanted: Resolution) -> ScreenRecord? {
        wanted.tab(among: firstScreens) ?? firstScreens.first { $0.answers(to: wanted) }
    }

    /// Whether a first screen is a placeholder or a redirect's screen, in the tab that was made for this request's
    /// screen. If several tabs have that path, the query must be equal too.
    func isStandIn(_ first: ScreenRecord, for wanted: Resolution) -> Bool {
        guard first.role != .own, let home = first.home, home.isAlike(wanted, by: .path),
            first.isPlaceholder || first.resolution?.key != wanted.key
        else { return false }
        return home.key == wanted.key || firstScreens.filter { $0.answers(to: wanted) }.count == 1
    }

    /// The first screen of the tab that owns a screen, by its parents or else by its path. A first screen has no owner.
    func owner(of screen: Resolution) -> ScreenRecord? {
        let tabs = roots
        guard presenter.tree.layers.first?.stacks.count ?? 0 > 1, screen.tab(among: tabs) == nil else { return nil }
        for parent in screen.declaredParents {
            if let tab = router.find(Destination(parent))?.tab(among: tabs) { return tab }
        }
        func path(of tab: ScreenRecord) -> String.UTF8View {
            ((tab.home?.canonicalPath ?? "?") + "/").utf8
        }
        return tabs.filter { screen.canonicalPath.utf8.starts(with: path(of: $0)) }
            .max { path(of: $0).count < path(of: $1).count }
    }
}

extension ScreenRecord {
    /// Whether it shows this route and path, or starts the tab that was made for them.
    fileprivate func answers(to wanted: Resolution) -> Bool {
        resolution?.isAlike(wanted, by: .path) == true || role != .own && home?.isAlike(wanted, by: .path) == true
    }
}

extension Resolution {
    /// The one of these first screens that this request means.
    ///
    /// The query counts only among tabs that share a path. A tab then fits if the request has all the pairs of the
    /// tab's own query, and the fitting tab with the most pairs wins.
    func tab(among firstScreens: [ScreenRecord]) -> ScreenRecord? {
        func pairs(_ tab: ScreenRecord) -> Set<RouteParameter> {
            Set(tab.home?.key.query ?? [])
        }
        let alike = firstScreens.filter { $0.answers(to: self) }
        guard alike.count > 1 else { return alike.first }
        return alike.first { $0.resolution?.key == key }
            ?? alike.filter { pairs($0).isSubset(of: key.query) }.max { pairs($0).count < pairs($1).count }
    }
}
