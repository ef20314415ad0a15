/// A screen's content in the terminal, where an app would have a view or a view controller.
@MainActor
package struct Page {
    package typealias Action = @MainActor () async throws -> Void

    /// What the page says at the moment.
    package let text: () -> String
    /// The words that the user can type on this page.
    package let buttons: KeyValuePairs<String, Action>

    package init(_ text: @autoclosure @escaping () -> String, buttons: KeyValuePairs<String, Action> = [:]) {
        self.text = text
        self.buttons = buttons
    }
}
