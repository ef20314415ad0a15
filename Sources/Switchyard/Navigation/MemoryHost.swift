/// A host that keeps its screens in memory, for testing an app's flows without a device.
///
/// It can play the user, show screens behind the navigator's back, and hold a transition open.
@MainActor
public final class MemoryHost: NavigationHost {
    /// The screens as of the last finished transition or gesture.
    public private(set) var tree: ScreenTree
    /// Every step that has begun, oldest first, without its contents.
    public private(set) var steps: [HostStep] = []
    /// Decides which content can be shown. By default, all can.
    public var canShow: @MainActor (Any) -> Bool = { _ in true }
    /// While true, each step's transition stays open until ``completeTransition()``. Setting it to false completes
    /// the transition that is open.
    public var holdsTransitions: Bool = false {
        didSet { if !holdsTransitions { completeTransition() } }
    }

    private var contents: [ScreenID: Any] = [:]
    /// The screens in the tree. With them, presenting a layer takes the same time however many lie beneath it.
    private var shown: Set<ScreenID>
    private var connection: HostConnection?
    private var heldTransition: CheckedContinuation<Void, Never>?
    private var isPerforming: Bool = false
    /// What the gesture that is under way will do if it completes.
    private var gesture: HostStep.Change?
    /// Tells those who wait that a transition or a gesture has begun or ended.
    private let changes: Signal = Signal()

    /// Creates a host, by default for an empty window. A tree stands for screens that the app has set up itself.
    public init(tree: ScreenTree = ScreenTree()) {
        self.tree = tree
        shown = Set(tree.screens.map(\.id))
    }

    /// The content of a screen in the tree.
    public func content(of id: ScreenID) -> Any? {
        contents[id]
    }

    /// The content of the screen that the user sees.
    public var topContent: Any? {
        tree.top.flatMap { contents[$0.id] }
    }

    // MARK: NavigationHost

    /// Keeps the line back to the navigator.
    public func connect(_ connection: HostConnection) {
        self.connection = connection
    }

    /// Returns when no transition or gesture is under way.
    public func settle() async {
        await changes.wait(isCancellable: false) { isSettled }
    }

    /// Throws if ``canShow`` refuses the content.
    public func validate(_ content: Any, in kind: ScreenTree.Stack.Kind) throws {
        guard canShow(content) else { throw HostError("the host does not show \(type(of: content))") }
    }

    /// Carries out a step. Throws if it does not fit the tree, lacks content, or comes during a transition.
    public func perform(_ step: HostStep) async throws {
        try step.check(against: tree, showing: shown, isSettled: isSettled)
        var logged = step
        logged.contents = [:]
        steps.append(logged)
        if holdsTransitions {
            isPerforming = true
            await withCheckedContinuation { continuation in
                heldTransition = continuation
                changes.send()
            }
            isPerforming = false
        }
        apply(step.change, adding: step.contents)
        changes.send()
    }

    // MARK: Holding a transition

    /// Whether a transition is being held open.
    package var isHoldingTransition: Bool {
        heldTransition != nil
    }

    /// Returns once a transition is being held open, or the task is cancelled.
    public func transitionHeld() async {
        await changes.wait(isCancellable: true) { isHoldingTransition }
    }

    /// Lets the transition that is being held open, if any, come to its end.
    public func completeTransition() {
        heldTransition.take()?.resume()
    }

    // MARK: Playing the user

    /// Swipes back. Gives false if there is nothing to go back to, the screen may not leave, or a transition runs.
    ///
    /// Like every gesture here, it asks the `confirmLeaving` of a screen that may not leave.
    @discardableResult
    public func swipeBack() -> Bool {
        beginSwipeBack() && completeGesture()
    }

    /// Pulls the top modal layer down, or answers an alert. Gives false if that is not possible now.
    @discardableResult
    public func pullDown() -> Bool {
        beginPullDown() && completeGesture()
    }

    /// Begins a back swipe, which lasts until ``completeGesture()`` or ``cancelGesture()``.
    @discardableResult
    public func beginSwipeBack() -> Bool {
        changeOfVisibleStack { $0.dropLast() }.map(beginGesture) ?? false
    }

    /// Begins a pull-down, which lasts until ``completeGesture()`` or ``cancelGesture()``.
    @discardableResult
    public func beginPullDown() -> Bool {
        beginGesture(.dismiss(fromLayer: tree.layers.count - 1))
    }

    /// Carries the gesture through. Gives false if none is under way.
    @discardableResult
    public func completeGesture() -> Bool {
        defer { changes.send() }
        return gesture.take().map { applyAndReport($0) } ?? false
    }

    /// Abandons the gesture half way, so that nothing changes.
    public func cancelGesture() {
        gesture = nil
        changes.send()
    }

    /// Taps a tab of the top layer. A tap on the selected tab goes back to its first screen.
    ///
    /// Gives false if there is no such tab, a screen may not leave, or a transition runs.
    @discardableResult
    public func tapTab(_ index: Int) -> Bool {
        if let layer = tree.layers.last, layer.stacks.count > 1, layer.selection == index,
            let change = changeOfVisibleStack({ Array($0.prefix(1)) })
        {
            return beginGesture(change) && completeGesture()
        }
        return applyAndReport(.select(stack: index, layer: tree.layers.count - 1))
    }

    /// Finishes the top screen with a result, as its own code would. Gives false if the navigator did not open it.
    @discardableResult
    public func finishTop(with result: any Sendable = ()) -> Bool {
        guard let id = tree.top?.id, let record = connection?.navigator?.parts.screens[id] else { return false }
        record.state.tell(.finish(result))
        return true
    }

    // MARK: Playing the app's other code

    /// Shows an alert without the navigator. Gives false if that is not possible now.
    @discardableResult
    public func showAlert() -> Bool {
        presentDirectly(.of([ScreenTree.Entry()], in: .alert))
    }

    /// Presents a layer without the navigator. Gives false if that is not possible now.
    @discardableResult
    public func presentDirectly(_ layer: ScreenTree.Layer) -> Bool {
        applyAndReport(.present(layer))
    }

    /// Pushes content without the navigator. Gives false if that is not possible now.
    @discardableResult
    public func pushDirectly(_ content: Any) -> Bool {
        let entry = ScreenTree.Entry()
        return changeOfVisibleStack { $0 + [entry] }.map { applyAndReport($0, adding: [entry.id: content]) } ?? false
    }

    // MARK: Workings

    private var isSettled: Bool {
        !isPerforming && gesture == nil
    }

    private func changeOfVisibleStack(_ edit: ([ScreenTree.Entry]) -> [ScreenTree.Entry]) -> HostStep.Change? {
        guard let layer = tree.layers.last, let stack = layer.selectedStack else { return nil }
        return .setStack(edit(stack.screens), layer: tree.layers.count - 1, stack: layer.selection)
    }

    private func beginGesture(_ change: HostStep.Change) -> Bool {
        guard isSettled, let next = tree.applying(change) else { return false }
        let leaving = tree.screens(missingFrom: next)
        if let connection, !connection.canLeave(leaving) {
            connection.didRefuseToRemove(leaving.reversed())
            return false
        }
        gesture = change
        return true
    }

    private func applyAndReport(_ change: HostStep.Change, adding newContents: [ScreenID: Any] = [:]) -> Bool {
        guard isSettled, tree.fits(change, showing: shown) else { return false }
        apply(change, adding: newContents)
        connection?.treeDidChange()
        return true
    }

    private func apply(_ change: HostStep.Change, adding newContents: [ScreenID: Any]) {
        var leaving: [ScreenID] = []
        if case .present(let layer) = change {
            tree.layers.append(layer)
        } else if let next = tree.applying(change) {
            leaving = tree.screens(missingFrom: next)
            tree = next
        }
        shown.formUnion(change.screens.map(\.id))
        shown.subtract(leaving)
        contents.merge(newContents) { _, new in new }
        for id in leaving { contents[id] = nil }
    }
}
