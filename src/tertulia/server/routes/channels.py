"""Where WhatsApp and Telegram deliver. A 200 says that it is stored, and any other status has it sent again."""

import hmac
import json
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from tertulia.core.errors import InputError, NotFoundError, TokenError
from tertulia.core.text import to_bytes, well_formed
from tertulia.server.caller import Served
from tertulia.server.channels import ChannelError
from tertulia.server.channels.polling import take_update, webhook_secret
from tertulia.server.channels.receiving import Delivery, receive, session_of
from tertulia.server.channels.sending import note_late_failure
from tertulia.server.channels.whatsapp import WhatsApp, meaning_of
from tertulia.server.channels.whatsapp_events import Echo, Failure, events_in
from tertulia.server.service import Service
from tertulia.server.takeover import note_outside_reply
from tertulia.store.messaging.rows import Message

router = APIRouter(prefix="/channels", include_in_schema=False)


@router.get("/whatsapp")
async def whatsapp_handshake(request: Request, service: Served) -> Response:
    asked = request.query_params
    if asked.get("hub.mode") != "subscribe" or not _match(
        asked.get("hub.verify_token"), _whatsapp(service).verify_token
    ):
        return PlainTextResponse("The verify token is not the one in TERTULIA_WHATSAPP_VERIFY_TOKEN.", 403)
    return PlainTextResponse(asked.get("hub.challenge", ""))


@router.post("/whatsapp")
async def whatsapp_delivery(request: Request, service: Served) -> Response:
    whatsapp, body = _whatsapp(service), await request.body()
    signature = hmac.new(whatsapp.app_secret.encode(), body, "sha256").hexdigest()
    if not _match(request.headers.get("x-hub-signature-256"), f"sha256={signature}"):
        raise TokenError("X-Hub-Signature-256 is not the body's signature under TERTULIA_WHATSAPP_APP_SECRET.")
    await service.run(partial(_take_events, service, whatsapp, body))
    return Response()


@router.post("/telegram")
async def telegram_delivery(request: Request, service: Served) -> Response:
    if not (telegram := service.channels.telegram) or not telegram.webhook:
        raise NotFoundError("Telegram has no webhook here. Set TERTULIA_TELEGRAM_WEBHOOK_URL.")
    if not _match(request.headers.get("x-telegram-bot-api-secret-token"), webhook_secret(telegram, service.store)):
        raise TokenError("X-Telegram-Bot-Api-Secret-Token is not the one that this server gave Telegram.")
    await service.run(partial(take_update, telegram, service.store, _parsed(await request.body())))
    return Response()


def _take_events(service: Service, whatsapp: WhatsApp, body: bytes) -> None:
    store = service.store
    for event in events_in(_parsed(body), whatsapp.phone_id):
        match event:
            case Delivery():
                receive(store, event)
            case Echo(customer, echo_id, text):
                message = Message("staff", well_formed(text), "WhatsApp Business", id=echo_id)
                note_outside_reply(service.resources, session_of(store, customer), message)
            case Failure(ticket, remote_id, error):
                problem, words = meaning_of(error)
                note_late_failure(store, ticket, remote_id, ChannelError(problem, f"WhatsApp: {words}."))


def _whatsapp(service: Service) -> WhatsApp:
    if not (whatsapp := service.channels.whatsapp):
        raise NotFoundError("WhatsApp has no keys here.")
    return whatsapp


def _match(given: str | None, expected: str) -> bool:
    return hmac.compare_digest(to_bytes(given or ""), expected.encode())


def _parsed(body: bytes) -> object:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise InputError("The body is not JSON.") from None
