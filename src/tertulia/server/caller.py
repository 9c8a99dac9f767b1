"""What a route is given besides its body: who calls, and the service that works for them."""

import hashlib
from dataclasses import dataclass
from typing import Annotated, Unpack

from fastapi import Depends, Header, Request

from tertulia.assistant.assistant import Options
from tertulia.server.identity import Identity
from tertulia.server.service import Service
from tertulia.server.streaming import RunningTurn

_UNGUESSABLE = 16


@dataclass(frozen=True, slots=True)
class _Caller:
    request: Request
    service: Service
    identity: Identity

    def ask(self, message: str, **options: Unpack[Options]) -> RunningTurn:
        """Begin a turn as this caller. The role and the user come from the token, and from nowhere else."""
        options["role"], options["user"] = self.identity.role, self.identity.user
        if (request_id := options.get("request_id")) and len(request_id) < _UNGUESSABLE and not self.identity.user:
            # Two strangers who both open with "hola" as request 1 must not end up in one session.
            options["request_id"] = hashlib.sha256(f"{self.request.state.address} {request_id}".encode()).hexdigest()
        return self.service.begin_turn(self.request.receive, message, **options)


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _caller(request: Request) -> _Caller:
    return _Caller(request, request.app.state.service, request.state.identity)


Served = Annotated[Service, Depends(_service)]
Caller = Annotated[_Caller, Depends(_caller)]
"""For routes under `/api` and `/v1`, whose token `Gate` has checked."""
SessionHeader = Annotated[str | None, Header(alias="X-Session-ID", max_length=200)]
