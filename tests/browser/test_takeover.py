"""A customer in the widget, and staff in the panel on a phone."""

from playwright.sync_api import expect

PRICES = "Producto,Precio,Stock\nMaceta roja,1500,9\nPala ancha,4000,12\nTijera curva,6000,20\n"
HOSTILE = "<img src=x onerror=alert(1)> **hola** [1]"


def in_panel(visitor, server, token):
    staff = visitor(server, phone=True).page
    staff.set_extra_http_headers({"Authorization": f"Bearer {token('colaborador', 'Marta')}"})
    staff.goto(f"{server}/admin/chats")
    return staff


def write(staff, text):
    field = staff.get_by_role("textbox", name="Respuesta")
    field.fill(text)
    staff.get_by_role("button", name="Enviar").click()
    expect(field).to_be_empty()


def test_from_a_greeting_to_a_confirmed_order_with_a_takeover_in_between(visitor, serve, token):
    server = serve("takeover", {"precios.csv": PRICES})
    staff, customer = in_panel(visitor, server, token), visitor(server).open_widget()
    thread = customer.page.locator(".thread")
    customer.say("hola")
    customer.say("quiero hablar con una persona")
    customer.say("soy Luz, 11 5555 0123")

    row = staff.get_by_role("listitem").filter(has_text="Espera respuesta")
    expect(row).to_contain_text("Luz")
    row.get_by_role("link").click()
    write(staff, f"Soy Marta. {HOSTILE} Mira https://vivero.example/palas.")
    expect(thread.locator(".from-staff")).to_contain_text(HOSTILE)
    expect(thread.locator(".from-staff a")).to_have_attribute("href", "https://vivero.example/palas")
    expect(customer.page.locator(".title")).to_contain_text("Atiende una persona")

    staff.get_by_role("textbox", name="Respuesta").fill("a medio escribir")
    customer.send(f"¿la pala sirve para arcilla? {HOSTILE}")
    expect(staff.locator(".from-customer").last).to_contain_text(f"arcilla? {HOSTILE}")
    expect(staff.get_by_role("textbox", name="Respuesta")).to_have_value("a medio escribir")

    # The customer closes the widget and goes to another page, where its button tells them of the answer.
    customer.button("Cerrar").click()
    customer.visit_host("/otra")
    write(staff, "Sí, sirve.")
    expect(customer.page.locator(".unread")).to_be_visible()
    customer.launcher.click()
    expect(thread.locator(".turn h2, .from-staff p").nth(5)).to_have_text("Sí, sirve.")
    expect(thread.locator(".turn h2, .from-staff p").nth(3)).to_contain_text("Soy Marta.")
    expect(customer.page.locator(".unread")).to_have_count(0)
    expect(customer.turns.last.locator(".actions, .status")).to_have_count(0)

    staff.get_by_role("textbox", name="Respuesta").fill("para después")
    staff.get_by_role("button", name="Devolver al asistente").click()
    expect(customer.page.locator(".title")).to_contain_text("Asistente automático")
    expect(customer.say("dame 2 macetas rojas y una pala ancha")).to_contain_text("$7.000")
    customer.press(customer.button("Confirmar el pedido"))
    expect(staff.get_by_role("button", name="Confirmar")).to_be_visible()
    staff.get_by_role("button", name="Confirmar").click()
    expect(thread.locator(".from-notice").last).to_contain_text("El equipo confirmó tu pedido: 2 × Maceta roja")
    expect(staff.get_by_role("textbox", name="Respuesta")).to_have_value("para después")
    assert staff.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_reply_that_cannot_be_sent_stays_in_the_field(visitor, serve, token):
    server = serve("takeover", {"precios.csv": PRICES})
    customer = visitor(server).open_page()
    customer.say("busco una tijera")
    staff = in_panel(visitor, server, token)
    staff.get_by_role("listitem").filter(has_text="busco una tijera").get_by_role("link").click()
    staff.route(f"{server}/admin/chat/reply", lambda route: (route.fetch(), route.abort()), times=1)
    staff.get_by_role("textbox", name="Respuesta").fill("Tenemos una.")
    staff.get_by_role("button", name="Enviar").click()
    expect(staff.get_by_role("alert")).to_contain_text("No hay conexión")
    staff.get_by_role("button", name="Enviar").click()
    expect(staff.get_by_role("textbox", name="Respuesta")).to_be_empty()
    write(staff, "¿La quieres?")
    expect(customer.page.locator(".from-staff p")).to_have_text(["Tenemos una.", "¿La quieres?"])
