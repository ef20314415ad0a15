/// A place in the ``TransitionQueue``. It resolves when it is its holder's turn.
typealias Ticket = Promise<Void>

/// Lets one request at a time change the tree, in the order in which they took their tickets.
@MainActor
final class TransitionQueue {
    private(set) var tickets: [Ticket] = []

    func takeTicket() -> Ticket {
        let ticket = Ticket()
        tickets.append(ticket)
        tickets.first?.resolve(.success(()))
        return ticket
    }

    /// Ends a turn, or gives up waiting for one.
    func giveBack(_ ticket: Ticket) {
        tickets.removeAll { $0 === ticket }
        tickets.first?.resolve(.success(()))
    }
}
