# The names of the files and columns that a shop's products and questions are put in.

files: {products: productos.json, vehicles: vehiculos.json, questions: preguntas.json, records: registros.xml}
sheet: hoja
columns:
  key: Handle
  name: Nombre
  url: Enlace
  image: Imagen
  description: Descripción
  brand: Marca
  categories: Categorías
  tags: Etiquetas
  price: Precio
  list_price: Precio anterior
  currency: Moneda
  availability: Disponibilidad
  sku: SKU
  option_name: "Nombre de propiedad {}"
  option_value: "Valor de propiedad {}"
  question: Pregunta
  answer: Respuesta
availability: {in: Disponible, low: Últimas unidades, out: Agotado, on_order: A pedido}
option: Opción

# schema.org's properties that describe a thing.
properties:
  model: Modelo
  vehicleConfiguration: Versión
  vehicleModelDate: Año
  modelDate: Año
  productionDate: Año
  mileageFromOdometer: Kilometraje
  fuelType: Combustible
  vehicleTransmission: Transmisión
  bodyType: Carrocería
  driveWheelConfiguration: Tracción
  numberOfDoors: Puertas
  seatingCapacity: Plazas
  vehicleSeatingCapacity: Plazas
  engineDisplacement: Motor
  enginePower: Potencia
  vehicleIdentificationNumber: VIN
  itemCondition: Condición
  color: Color
  size: Talla
  material: Material
  pattern: Estampado
  weight: Peso
  author: Autor
  isbn: ISBN
units: {KMT: km, SMI: mi, KGM: kg, GRM: g, LBR: lb, LTR: l, MLT: ml, CMQ: cc, CMT: cm, MTR: m, BHP: hp, N12: cv, KWT: kw}
values:
  NewCondition: Nuevo
  UsedCondition: Usado
  RefurbishedCondition: Reacondicionado
  DamagedCondition: Dañado
  AllWheelDriveConfiguration: Integral
  FourWheelDriveConfiguration: 4x4
  FrontWheelDriveConfiguration: Delantera
  RearWheelDriveConfiguration: Trasera
stock:
  instock: in
  instoreonly: in
  onlineonly: in
  limitedavailability: low
  outofstock: out
  soldout: out
  discontinued: out
  reserved: out
  backorder: on_order
  preorder: on_order
  presale: on_order
  madetoorder: on_order
